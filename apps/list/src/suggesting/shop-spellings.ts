import { MAX_KEYWORD_LENGTH, SearchParam } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { ignoreOutage } from '@huojia/platform/runtime';
import { buildExactPlan, parseQuery, toCatalogueSpelling } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { LiveControls } from '../controls/live-controls';
import { textOf } from '../engine/indexed-goods';
import { SearchEngine } from '../engine/search-engine';

const BATCH = 100;
/** How many products' text is read for a spelling. */
const SAMPLE = 5;
const ONE_PER_PRODUCT = SearchParam.parse({ groupBy: 'spu' });
const RESPELL_MINUTES = 24 * 60;
/** A query may have found no goods only because the index was being filled. */
const RETRY_MINUTES = 10;

/** Keeps each learned query as the shop's own goods write it. What a searcher typed is never shown to others. */
@Injectable()
export class ShopSpellings {
  constructor(
    private readonly database: Database,
    private readonly engine: SearchEngine,
    private readonly controls: LiveControls,
  ) {}

  /** Spells a batch of the commonest queries that have no spelling or an old one. Gives whether more are due. */
  async update(commonest: number): Promise<boolean> {
    const due = await this.database.rows<{ folded: string; query: string }>(
      `SELECT q.folded, q.query
       FROM (SELECT folded, query, searches FROM learned_query WHERE is_shared = 1 ORDER BY searches DESC LIMIT ?) q
       LEFT JOIN suggestion_spelling s USING (folded)
       WHERE s.folded IS NULL OR s.spelled_at < NOW() - INTERVAL IF(s.text IS NULL, ?, ?) MINUTE
       ORDER BY q.searches DESC LIMIT ?`,
      [commonest, RETRY_MINUTES, RESPELL_MINUTES, BATCH],
    );
    if (due.length === 0) return false;
    for (const { folded, query } of due) {
      // The spellings that are stored are still loaded while the engine is down.
      const text = await this.spell(query).catch(ignoreOutage);
      if (text === undefined) return false;
      await this.database.execute(
        `INSERT INTO suggestion_spelling (folded, text, spelled_at) VALUES (?, ?, NOW())
         ON DUPLICATE KEY UPDATE text = VALUES(text), spelled_at = VALUES(spelled_at)`,
        [folded, text],
      );
    }
    await this.database.execute(
      'DELETE FROM suggestion_spelling WHERE folded NOT IN (SELECT folded FROM learned_query)',
    );
    return due.length === BATCH;
  }

  private async spell(keyword: string): Promise<string | null> {
    const query = parseQuery(keyword, this.controls.current().lexicon);
    const best = await this.engine.best({ param: ONE_PER_PRODUCT, plan: buildExactPlan(query) }, SAMPLE);
    const text = toCatalogueSpelling(
      query,
      best.map(({ goods }) => textOf(goods)),
    );
    return text !== undefined && text.length <= MAX_KEYWORD_LENGTH ? text : null;
  }
}
