import { migration } from '@huojia/mysql';

export const moderateSuggestions = migration('ModerateSuggestions1798761600002', []);
