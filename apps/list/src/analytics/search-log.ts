import type { SearchCounts, Visitor } from '@huojia/contracts';
import { WorkerRegistry } from '@huojia/platform/nest';
import { ignoreOutage } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { foldedDigest } from '../controls/folded-digest';
import { LearnedQueries } from '../suggesting/learned-queries';
import { DailyQuotas, type Quota } from './daily-quotas';
import { SearchDaysRepository, type QueryCount } from './search-days.repository';

const SAVE_EVERY_MS = 2000;
/** Further queries between two saves count toward the day's totals only. */
const MAX_WAITING_QUERIES = 10_000;
const MAX_WAITING_PER_CLIENT = 1000;
/** For the lists of queries. The day's totals count every search. */
const QUERY_QUOTA: Quota = { name: 'queries', limits: { clientAndSubject: 100 } };

export interface Search {
  keyword: string;
  visitor: Visitor;
  exact: boolean;
  /** Found as written, so fit to be suggested to others. */
  literal: boolean;
}

/** One client's searches for one keyword. */
interface Tally extends SearchCounts {
  visitor: Visitor;
  literal: boolean;
}

interface Waiting extends SearchCounts {
  queries: number;
  byClient: Map<string, Map<string, Tally>>;
}

type Counted = QueryCount & Tally;

const nothingWaiting = (): Waiting => ({ searches: 0, misses: 0, queries: 0, byClient: new Map() });

/** A search only adds to counters in memory. They are saved in the background. */
@Injectable()
export class SearchLog implements OnApplicationBootstrap {
  private waiting = nothingWaiting();
  /** Kept through an outage, with the day that it belongs to. */
  private unsaved?: { day: string; totals: SearchCounts; queries: Counted[] };

  constructor(
    private readonly days: SearchDaysRepository,
    private readonly learned: LearnedQueries,
    private readonly quotas: DailyQuotas,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Saving search analytics', SAVE_EVERY_MS, () => this.save(), {
      onStop: () => this.save(),
    });
  }

  record({ keyword, visitor, exact, literal }: Search): void {
    const { waiting } = this;
    waiting.searches += 1;
    if (!exact) waiting.misses += 1;

    const ofClient = waiting.byClient.get(visitor.client) ?? new Map<string, Tally>();
    let tally = ofClient.get(keyword);
    if (!tally) {
      if (waiting.queries >= MAX_WAITING_QUERIES || ofClient.size >= MAX_WAITING_PER_CLIENT) return;
      tally = { searches: 0, misses: 0, visitor, literal };
      waiting.byClient.set(visitor.client, ofClient.set(keyword, tally));
      waiting.queries += 1;
    }
    tally.searches += 1;
    if (!exact) tally.misses += 1;
    tally.literal ||= literal;
  }

  private async save(): Promise<void> {
    if (!this.unsaved) {
      const { searches, misses, byClient } = this.waiting;
      if (searches === 0) return;
      this.waiting = nothingWaiting();
      const day = this.days.today();
      this.unsaved = { day, totals: { searches, misses }, queries: await this.withinQuota(byClient) };
    }
    const { day, totals, queries } = this.unsaved;
    await this.days.add(day, totals, queries);
    this.unsaved = undefined;
    await this.learned.add(queries.filter(({ literal }) => literal));
  }

  private async withinQuota(byClient: Waiting['byClient']): Promise<Counted[]> {
    const queries = [...byClient.values()].flatMap((ofClient) =>
      Array.from(ofClient, ([query, tally]) => ({ ...tally, query, folded: foldedDigest(query) })),
    );
    const claims = queries.map(({ visitor, folded, searches }) => ({
      visitor,
      subject: folded,
      amount: searches,
    }));
    // While Redis is down, a report that counts too much is better than one with a gap.
    const grants = await this.quotas.grant(QUERY_QUOTA, claims).catch(ignoreOutage);
    return queries
      .map((query, place) => {
        const searches = grants?.[place] ?? query.searches;
        return { ...query, searches, misses: Math.min(query.misses, searches) };
      })
      .filter(({ searches }) => searches > 0);
  }
}
