import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { SearchLog, type Search } from '../analytics/search-log';

const PAUSE_MS = 1500;
/** Beyond this many people typing at once, every keystroke counts. */
const MAX_TYPISTS = 10_000;

/** A search box asks at every keystroke. Only where the typing pauses is a search, for the analytics. */
@Injectable()
export class TypedSearches implements OnModuleDestroy {
  private readonly typing = new Map<string, { search: Search; pause: NodeJS.Timeout }>();

  constructor(private readonly log: SearchLog) {}

  onModuleDestroy(): void {
    [...this.typing.keys()].forEach((searcher) => this.settle(searcher));
  }

  note(search: Search): void {
    const { keyword } = search;
    const searcher = `${search.visitor.client} ${search.visitor.id}`;
    const earlier = this.typing.get(searcher);
    if (earlier && isEdited(earlier.search.keyword, keyword)) clearTimeout(earlier.pause);
    else this.settle(searcher);
    this.typing.set(searcher, { search, pause: setTimeout(() => this.settle(searcher), PAUSE_MS) });
    if (this.typing.size > MAX_TYPISTS) this.settle(searcher);
  }

  private settle(searcher: string): void {
    const typed = this.typing.get(searcher);
    if (!typed) return;
    clearTimeout(typed.pause);
    this.typing.delete(searcher);
    this.log.record(typed.search);
  }
}

/** Typed on, deleted back, or its pinyin turned into characters. Anything else may be another person at that address. */
function isEdited(before: string, after: string): boolean {
  const converted = /[a-z]$/.test(before) && /\p{sc=Han}$/u.test(after);
  return before !== after && (converted || before.startsWith(after) || after.startsWith(before));
}
