import { migration } from '@huojia/platform/mysql';
import { TEXT_TABLE } from './create-controls';

export const moderateSuggestions = migration('ModerateSuggestions1798761600002', [
  `CREATE TABLE IF NOT EXISTS blocked_suggestion (
    folded CHAR(32) NOT NULL PRIMARY KEY,
    word VARCHAR(50) NOT NULL
  ) ${TEXT_TABLE}`,
  `CREATE TABLE IF NOT EXISTS suggestion_spelling (
    folded CHAR(32) NOT NULL PRIMARY KEY COMMENT 'Of a learned query',
    text VARCHAR(200) COMMENT 'As the goods write it, or NULL if none do',
    spelled_at DATETIME NOT NULL
  ) ${TEXT_TABLE}`,
  // Before this migration one client could raise a count without limit. Compressing the counts keeps their order, and
  // lets real shoppers overtake them.
  `UPDATE learned_query SET searches = LEAST(searches, 3 + FLOOR(LOG2(searches))), update_time = update_time
   WHERE searches > 3`,
]);
