import type { SearchCounts, Visitor } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { limitAsync } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { normalisedDigest } from '../merchandising/normalised-digest';
import { QueryLearner } from './query-learner';
import { DailyQuotas, type Quota } from './quotas/daily-quotas';
import { SearchDayRepository, type QueryCount } from './search-day.repository';
import { ShopCalendar } from './shop-calendar';

const FLUSH_MS = 2000;
/** Beyond this many queries between two flushes, a new query counts only towards the day's totals. */
const MAX_BUFFERED_QUERIES = 10_000;
const MAX_BUFFERED_PER_CLIENT = 1000;
/** Limits what one address adds to a query's count in the reports. The day's totals count every search. */
const QUERY_QUOTA: Quota = { name: 'queries', limits: { clientAndSubject: 100 } };

/** A visitor who sends the same keyword again within this time has sorted the results or come back to them. */
const REPEAT_MS = 30 * 60_000;
const MAX_REMEMBERED_VISITORS = 50_000;

export interface LoggedSearch {
  keyword: string;
  visitor: Visitor;
  hasExactHit: boolean;
  /** Whether goods matched the keyword as it was typed, which makes it fit to be suggested to others. */
  matchesAsWritten: boolean;
}

/** One client's searches for one keyword. */
interface KeywordCounts extends SearchCounts {
  visitor: Visitor;
  matchesAsWritten: boolean;
}

interface SearchBuffer extends SearchCounts {
  queryCount: number;
  byClient: Map<string, Map<string, KeywordCounts>>;
}

type ClientQuery = QueryCount & KeywordCounts;

const emptyBuffer = (): SearchBuffer => ({ searches: 0, misses: 0, queryCount: 0, byClient: new Map() });

/** Counts searches in memory, so that a search never waits for MySQL, and saves the counts in the background. */
@Injectable()
export class SearchLog {
  private buffer = emptyBuffer();
  private readonly lastKeywords = new LRUCache<string, string>({
    max: MAX_REMEMBERED_VISITORS,
    ttl: REPEAT_MS,
  });
  /** A batch that could not be saved is kept through the outage, with the day that it belongs to. */
  private unsaved?: { day: string; totals: SearchCounts; queries: ClientQuery[] };

  constructor(
    private readonly calendar: ShopCalendar,
    private readonly days: SearchDayRepository,
    private readonly learner: QueryLearner,
    private readonly quotas: DailyQuotas,
    workers: WorkerRegistry,
  ) {
    workers.register('Saving search analytics', FLUSH_MS, () => this.flush(), { onStop: () => this.flush() });
  }

  readonly flush = limitAsync(async (): Promise<void> => {
    // A batch that an outage left unsaved is saved first, and the searches since then after it.
    if (this.unsaved) await this.saveBatch();
    await this.saveBatch();
  }, 1);

  record({ keyword, visitor, hasExactHit, matchesAsWritten }: LoggedSearch): void {
    if (this.isRepeat(keyword, visitor)) return;
    const { buffer } = this;
    buffer.searches += 1;
    if (!hasExactHit) buffer.misses += 1;

    const byKeyword = buffer.byClient.get(visitor.client) ?? new Map<string, KeywordCounts>();
    let counts = byKeyword.get(keyword);
    if (!counts) {
      if (buffer.queryCount >= MAX_BUFFERED_QUERIES || byKeyword.size >= MAX_BUFFERED_PER_CLIENT) return;
      counts = { searches: 0, misses: 0, visitor, matchesAsWritten };
      byKeyword.set(keyword, counts);
      buffer.byClient.set(visitor.client, byKeyword);
      buffer.queryCount += 1;
    }
    counts.searches += 1;
    if (!hasExactHit) counts.misses += 1;
    counts.matchesAsWritten ||= matchesAsWritten;
  }

  /** An address with no visitor id may be many people, so its searches all count. */
  private isRepeat(keyword: string, { client, id }: Visitor): boolean {
    if (id === client) return false;
    const last = this.lastKeywords.get(`${client} ${id}`);
    this.lastKeywords.set(`${client} ${id}`, keyword);
    return last === keyword;
  }

  private async saveBatch(): Promise<void> {
    if (!this.unsaved) {
      const { searches, misses, byClient } = this.buffer;
      if (searches === 0) return;
      this.buffer = emptyBuffer();
      const day = this.calendar.today();
      this.unsaved = { day, totals: { searches, misses }, queries: await this.applyQuota(byClient) };
    }
    const { day, totals, queries } = this.unsaved;
    await this.days.addCounts(day, totals, queries);
    this.unsaved = undefined;
    await this.learner.learn(queries.filter(({ matchesAsWritten }) => matchesAsWritten));
  }

  private async applyQuota(byClient: SearchBuffer['byClient']): Promise<ClientQuery[]> {
    const queries = [...byClient.values()].flatMap((byKeyword) =>
      Array.from(byKeyword, ([query, counts]) => ({ ...counts, query, digest: normalisedDigest(query) })),
    );
    const claims = queries.map(({ visitor, digest, searches }) => ({
      visitor,
      subject: digest,
      amount: searches,
    }));
    // While Redis is down, a report that counts too much is better than one with a gap.
    const grants = await this.quotas.grant(QUERY_QUOTA, claims).catch(ignoreOutage);
    return queries
      .map((query, index) => {
        const searches = grants?.[index] ?? query.searches;
        return { ...query, searches, misses: Math.min(query.misses, searches) };
      })
      .filter(({ searches }) => searches > 0);
  }
}
