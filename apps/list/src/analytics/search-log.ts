import { onShutdown, Repeater, SETTINGS } from '@huojia/service';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import { foldedDigest } from '../controls/folded-digest';
import type { Settings } from '../settings';
import { LearnedQueries, PEOPLE_TO_SHARE, type Success } from '../suggesting/learned-queries';
import { SearchDaysRepository, type QueryCount } from './search-days.repository';

const SAVE_EVERY_MS = 2000;
/** Further queries between two saves count toward the day's totals only. */
const MAX_WAITING_QUERIES = 5000;
const MAX_SEARCHER_LENGTH = 64;

export interface Search {
  keyword: string;
  searcher: string;
  exact: boolean;
  /** Found as written, so fit to be suggested to others. */
  literal: boolean;
}

interface Tally {
  searches: number;
  misses: number;
  successes: number;
  searchers: Set<string>;
}

interface Waiting {
  searches: number;
  misses: number;
  byKeyword: Map<string, Tally>;
}

const nothingWaiting = (): Waiting => ({ searches: 0, misses: 0, byKeyword: new Map() });

/** A search only adds to counters in memory. They are saved in the background. */
@Injectable()
export class SearchLog implements OnApplicationBootstrap {
  private waiting = nothingWaiting();
  /** Kept through an outage, with the day that it belongs to. */
  private unsaved?: Waiting & { day: string };

  constructor(
    private readonly days: SearchDaysRepository,
    private readonly learned: LearnedQueries,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    onShutdown(() => this.save());
    new Repeater('Saving search analytics', SAVE_EVERY_MS, () => this.save().then(() => false)).start();
  }

  record({ keyword, searcher, exact, literal }: Search): void {
    const { waiting } = this;
    waiting.searches += 1;
    if (!exact) waiting.misses += 1;
    if (!waiting.byKeyword.has(keyword) && waiting.byKeyword.size >= MAX_WAITING_QUERIES) return;

    const tally = waiting.byKeyword.get(keyword) ?? {
      searches: 0,
      misses: 0,
      successes: 0,
      searchers: new Set(),
    };
    waiting.byKeyword.set(keyword, tally);
    tally.searches += 1;
    if (!exact) tally.misses += 1;
    if (!literal) return;
    tally.successes += 1;
    if (tally.searchers.size < PEOPLE_TO_SHARE) tally.searchers.add(searcher.slice(0, MAX_SEARCHER_LENGTH));
  }

  private async save(): Promise<void> {
    if (!this.unsaved) {
      if (this.waiting.searches === 0) return;
      this.unsaved = { ...this.waiting, day: this.days.today() };
      this.waiting = nothingWaiting();
    }
    const { day, byKeyword, ...totals } = this.unsaved;
    const queries = Array.from(byKeyword, ([query, tally]) => ({
      folded: foldedDigest(query),
      query,
      ...tally,
    }));
    await this.days.add(day, totals, queries satisfies QueryCount[]);
    this.unsaved = undefined;
    await this.learned.add(queries.flatMap((query) => this.successesOf(query)));
  }

  private successesOf({ folded, query, successes, searchers }: QueryCount & Tally): Success[] {
    return Array.from(searchers, (searcher, place) => ({
      folded,
      query,
      searches: place === 0 ? successes : 0,
      searcher: createHmac('sha256', this.settings.INNER_KEY)
        .update(`${folded} ${searcher}`)
        .digest('hex')
        .slice(0, 12),
    }));
  }
}
