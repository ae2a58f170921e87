import { Database } from '@huojia/mysql';
import { Repeater } from '@huojia/service';
import { SpokenText, type Prefix } from '@huojia/text';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

/** A query is offered to others only once this many people have found goods with it. */
export const PEOPLE_TO_SHARE = 3;
const OFFERED = 5000;
const KEPT = 50_000;
const DAYS_KEPT = 30;
const RELOAD_MS = 5000;

export interface Success {
  folded: string;
  query: string;
  searches: number;
  searcher: string;
}

/** Searches that found goods, as suggestions for other shoppers. */
@Injectable()
export class LearnedQueries implements OnApplicationBootstrap {
  /** The commonest first. */
  private offered = new Map<string, SpokenText>();

  constructor(private readonly database: Database) {}

  onApplicationBootstrap(): void {
    new Repeater('Loading learned queries', RELOAD_MS, () => this.reload()).start();
  }

  startingWith({ tails: [whole] }: Prefix, limit: number): string[] {
    const found: string[] = [];
    for (const query of this.offered.values()) {
      if (!whole || query.reach(whole.key, 0) > 0) found.push(query.slice(0, query.units.length));
      if (found.length === limit) break;
    }
    return found;
  }

  async add(successes: readonly Success[]): Promise<void> {
    if (successes.length === 0) return;
    const rows = successes
      .toSorted((a, b) => a.folded.localeCompare(b.folded))
      .map(({ folded, query, searches, searcher }) => [folded, query, searches, searcher]);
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
    if (excess > 0)
      await this.database.execute('DELETE FROM learned_query ORDER BY update_time LIMIT ?', [excess]);
  }

  private async reload(): Promise<boolean> {
    await this.database.execute('DELETE FROM learned_query WHERE update_time < NOW() - INTERVAL ? DAY', [
      DAYS_KEPT,
    ]);
    const rows = await this.database.rows<{ query: string }>(
      'SELECT query FROM learned_query WHERE is_shared = 1 ORDER BY searches DESC LIMIT ?',
      [OFFERED],
    );
    this.offered = new Map(
      rows.map(({ query }) => [query, this.offered.get(query) ?? new SpokenText(query)]),
    );
    return false;
  }
}
