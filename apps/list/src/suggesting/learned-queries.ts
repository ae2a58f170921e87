import { MERCHANDISING_LIMITS, type Visitor } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { PinyinText, type TypedPrefix } from '@huojia/search/text';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import { DailyQuotas, type Quota } from '../analytics/daily-quotas';
import type { Settings } from '../settings';
import { ShopSpellings } from './shop-spellings';

const OFFERED = 5000;
const KEPT = 50_000;
const DAYS_KEPT = 30;
const RELOAD_MS = 5000;
const VOTE_QUOTA: Quota = {
  name: 'suggestions',
  limits: { visitorAndSubject: 1, clientAndSubject: 1, client: 5000 },
};

/** A search that found goods as it was written. */
export interface Success {
  folded: string;
  query: string;
  visitor: Visitor;
}

/** Searches that found goods, as suggestions for other shoppers once they have come from three addresses. */
@Injectable()
export class LearnedQueries implements OnApplicationBootstrap {
  /** In the shop's spelling, the commonest first. */
  private offered = new Map<string, PinyinText>();

  constructor(
    private readonly database: Database,
    private readonly quotas: DailyQuotas,
    private readonly spellings: ShopSpellings,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Loading learned queries', RELOAD_MS, () => this.reload());
  }

  startingWith(
    { tails: [whole] }: TypedPrefix,
    limit: number,
    isAllowed: (query: PinyinText) => boolean,
  ): string[] {
    const found: string[] = [];
    for (const query of this.offered.values()) {
      if ((!whole || query.matchPrefix(whole.key, 0) > 0) && isAllowed(query)) found.push(query.text);
      if (found.length === limit) break;
    }
    return found;
  }

  async add(successes: readonly Success[]): Promise<void> {
    // Anything longer is a pasted title.
    const short = successes.filter(({ query }) => query.length <= MERCHANDISING_LIMITS.wordLength);
    const claims = short.map(({ visitor, folded }) => ({ visitor, subject: folded, amount: 1 }));
    const grants = await this.quotas.grant(VOTE_QUOTA, claims);
    const rows = short
      .filter((_, place) => grants[place])
      .sort((a, b) => a.folded.localeCompare(b.folded))
      .map(({ folded, query, visitor }) => [folded, query, 1, this.digestOf(folded, visitor)]);
    if (rows.length === 0) return;
    // MySQL assigns left to right, so is_shared sees the second searcher from before this one.
    await this.database.execute(
      `INSERT INTO learned_query (folded, query, searches, first_searcher) VALUES ? ON DUPLICATE KEY UPDATE
         searches = searches + VALUES(searches),
         is_shared = is_shared
           OR (second_searcher IS NOT NULL AND VALUES(first_searcher) NOT IN (first_searcher, second_searcher)),
         second_searcher = COALESCE(second_searcher, NULLIF(VALUES(first_searcher), first_searcher))`,
      [rows],
    );
    const held = await this.database.first<{ count: number }>('SELECT COUNT(*) AS count FROM learned_query');
    const excess = (held?.count ?? 0) - KEPT;
    // Those that are not offered go first, so that a flood of new queries cannot push out the suggestions.
    if (excess > 0) {
      await this.database.execute(
        `DELETE FROM learned_query ORDER BY is_shared = 1 AND searches >= ?, update_time LIMIT ?`,
        [await this.fewestSearchesOffered(), excess],
      );
    }
  }

  private async fewestSearchesOffered(): Promise<number> {
    const last = await this.database.first<{ searches: number }>(
      'SELECT searches FROM learned_query WHERE is_shared = 1 ORDER BY searches DESC LIMIT 1 OFFSET ?',
      [OFFERED],
    );
    return (last?.searches ?? 0) + 1;
  }

  /** Keyed by the query too, so that rows cannot be linked to an address. */
  private digestOf(folded: string, { client }: Visitor): string {
    return createHmac('sha256', this.settings.INNER_KEY)
      .update(`${folded} ${client}`)
      .digest('hex')
      .slice(0, 12);
  }

  private async reload(): Promise<boolean> {
    await this.database.execute('DELETE FROM learned_query WHERE update_time < NOW() - INTERVAL ? DAY', [
      DAYS_KEPT,
    ]);
    const hasMore = await this.spellings.update(OFFERED);
    const rows = await this.database.rows<{ text: string }>(
      `SELECT s.text FROM learned_query q JOIN suggestion_spelling s USING (folded)
       WHERE q.is_shared = 1 AND s.text IS NOT NULL ORDER BY q.searches DESC LIMIT ?`,
      [OFFERED],
    );
    this.offered = new Map(rows.map(({ text }) => [text, this.offered.get(text) ?? new PinyinText(text)]));
    return hasMore;
  }
}
