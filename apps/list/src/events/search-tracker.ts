import { Injectable } from '@nestjs/common';
import { limitAsync } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { ShopCalendar } from '../analytics/shop-calendar';
import { ATTRIBUTION_DAYS } from './attribution/action';
import { QueryIds } from './identity/query-ids';
import type { ResultPage } from './identity/result-page';
import { NO_VISITOR } from './identity/visitor-digests';
import { LearningStateRepository } from './storage/learning-state.repository';
import { ResultPageRepository } from './storage/result-page.repository';
import {
  MAX_RECENT_SEARCHES,
  SearchVisitorRepository,
  type VisitorSearches,
} from './storage/search-visitor.repository';

const DAY_MS = 86_400_000;
/** Further pages and visitors are not recorded, which bounds the memory while MySQL is down. */
const MAX_BUFFERED = { hits: 1_000_000, visitors: 100_000 };
/** What one address may have one instance store in a day. */
const MAX_PER_CLIENT = { pages: 50_000, searches: 20_000 };
/** Ids cost nothing to make, so only an address's first few visitors of a day join the comparison. */
const MAX_COMPARED_PER_CLIENT = 10;
/** No stored page has this id, so events that name it are ignored. */
const NO_PAGE = 0;

/** Who searched, by address and by the digest of their id. */
export interface Searcher {
  client: string;
  digest: number;
}

/** Gives searches their ids, and remembers what they showed and to whom. It saves that in the background. */
@Injectable()
export class SearchTracker {
  private pages: ResultPage[] = [];
  private bufferedHits = 0;
  private searchesByVisitor = new Map<number, VisitorSearches>();
  /** A page is saved again each day that it is shown, which extends the time for which it is kept. */
  private readonly knownPages = new LRUCache<number, true>({ max: 100_000, ttl: DAY_MS });
  private readonly usageByClient = new LRUCache<string, typeof MAX_PER_CLIENT & { compared: number[] }>({
    max: 100_000,
    ttl: DAY_MS,
    memoMethod: () => ({ pages: 0, searches: 0, compared: [] }),
  });

  constructor(
    private readonly queryIds: QueryIds,
    private readonly pageRepository: ResultPageRepository,
    private readonly visitors: SearchVisitorRepository,
    private readonly state: LearningStateRepository,
    private readonly calendar: ShopCalendar,
  ) {}

  /** Returns a new query id. @param page is absent for a search that is not to be counted */
  identify(page: ResultPage | undefined, { client, digest }: Searcher): string {
    if (page) this.addPage(page, client);
    return this.queryIds.encode({ pageId: page?.id ?? NO_PAGE, time: Date.now(), visitor: digest });
  }

  /** Adds the search to the visitor's recent ones, for actions that name no search, and the visitor to the comparison. */
  remember(page: ResultPage, { client, digest }: Searcher): void {
    if (digest === NO_VISITOR) return;
    const usage = this.usageByClient.memo(client);
    if (++usage.searches > MAX_PER_CLIENT.searches) return;
    this.addPage(page, client);
    const entry = this.searchesByVisitor.get(digest) ?? { searches: [], isCompared: false };
    const { searches } = entry;
    if (searches.length === 0 && this.searchesByVisitor.size >= MAX_BUFFERED.visitors) return;
    searches.unshift({ pageId: page.id, time: Date.now() });
    searches.length = Math.min(searches.length, MAX_RECENT_SEARCHES);
    const { compared } = usage;
    if (compared.length < MAX_COMPARED_PER_CLIENT && !compared.includes(digest)) compared.push(digest);
    entry.isCompared ||= compared.includes(digest);
    this.searchesByVisitor.set(digest, entry);
  }

  readonly flush = limitAsync(async (): Promise<void> => {
    if (this.pages.length + this.searchesByVisitor.size === 0) return;
    // This fails first in an outage, while the buffers are still whole.
    const { comparedSince } = await this.state.get();
    const searches = this.searchesByVisitor;
    this.searchesByVisitor = new Map();
    await this.savePages();
    await this.visitors.addSearches(searches, comparedSince, this.calendar.today());
  }, 1);

  private async savePages(): Promise<void> {
    const { pages } = this;
    this.pages = [];
    this.bufferedHits = 0;
    try {
      // One more day for the time until it is saved again, and one for the part of today that has passed.
      await this.pageRepository.save(pages, this.calendar.daysFromNow(ATTRIBUTION_DAYS + 2));
    } catch (error) {
      for (const { id } of pages) this.knownPages.delete(id);
      throw error;
    }
  }

  private addPage(page: ResultPage, client: string): void {
    if (this.knownPages.get(page.id) || this.bufferedHits >= MAX_BUFFERED.hits) return;
    if (++this.usageByClient.memo(client).pages > MAX_PER_CLIENT.pages) return;
    this.knownPages.set(page.id, true);
    this.pages.push(page);
    // A page's own fields take about as much memory as twenty hits.
    this.bufferedHits += 20 + page.skuIds.length;
  }
}
