import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { SearchLog, type LoggedSearch } from '../../analytics/search-log';
import type { ResultPage } from '../../events/identity/result-page';
import { SearchTracker, type Searcher } from '../../events/search-tracker';

const DEBOUNCE_MS = 1500;
/** When more people than this are typing at once, the others' searches are logged at every keystroke. */
const MAX_PENDING = 10_000;

type TypedSearch = LoggedSearch & { searcher: Searcher; page?: ResultPage };

/** A search box sends a request at every keystroke. This records a search only when the typing pauses. */
@Injectable()
export class SearchDebouncer implements OnModuleDestroy {
  private readonly pending = new Map<string, { search: TypedSearch; timer: NodeJS.Timeout }>();

  constructor(
    private readonly log: SearchLog,
    private readonly tracker: SearchTracker,
  ) {}

  onModuleDestroy(): void {
    for (const searcher of [...this.pending.keys()]) this.flush(searcher);
  }

  record(search: TypedSearch): void {
    const searcher = `${search.visitor.client} ${search.visitor.id}`;
    const earlier = this.pending.get(searcher);
    if (earlier && isEditOf(earlier.search.keyword, search.keyword)) clearTimeout(earlier.timer);
    else this.flush(searcher);
    this.pending.set(searcher, { search, timer: setTimeout(() => this.flush(searcher), DEBOUNCE_MS) });
    if (this.pending.size > MAX_PENDING) this.flush(searcher);
  }

  private flush(searcher: string): void {
    const pending = this.pending.get(searcher);
    if (!pending) return;
    clearTimeout(pending.timer);
    this.pending.delete(searcher);
    const { search } = pending;
    this.log.record(search);
    if (search.page) this.tracker.remember(search.page, search.searcher);
  }
}

/**
 * Whether the keyword was extended, shortened, or converted from pinyin to characters. Any other keyword may come from
 * another person at the same address.
 */
function isEditOf(before: string, after: string): boolean {
  const isConverted = /[a-z]$/.test(before) && /\p{sc=Han}$/u.test(after);
  return before !== after && (isConverted || before.startsWith(after) || after.startsWith(before));
}
