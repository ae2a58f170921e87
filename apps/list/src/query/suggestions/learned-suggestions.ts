import { WorkerRegistry } from '@huojia/platform/nest';
import { PinyinText, type TypedPrefix } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { LearnedQueryRepository } from '../../analytics/learned-query.repository';
import { SuggestionSpellingRepository } from './suggestion-spelling.repository';
import { SuggestionSpellings } from './suggestion-spellings';

const RELOAD_MS = 5000;

/** Keeps in memory the suggestions that were learned from shoppers' searches, and finds those that match a prefix. */
@Injectable()
export class LearnedSuggestions {
  /** Keyed by text, with the most searched first. */
  private suggestions = new Map<string, PinyinText>();

  constructor(
    private readonly queries: LearnedQueryRepository,
    private readonly spellings: SuggestionSpellings,
    private readonly repository: SuggestionSpellingRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Loading learned queries', RELOAD_MS, () => this.reload());
  }

  findByPrefix(
    { tails: [whole] }: TypedPrefix,
    limit: number,
    isAllowed: (suggestion: PinyinText) => boolean,
  ): string[] {
    const found: string[] = [];
    for (const suggestion of this.suggestions.values()) {
      if ((!whole || suggestion.matchPrefix(whole.key, 0) > 0) && isAllowed(suggestion))
        found.push(suggestion.text);
      if (found.length === limit) break;
    }
    return found;
  }

  private async reload(): Promise<boolean> {
    await this.queries.deleteExpired();
    const hasMore = await this.spellings.updateBatch();
    const texts = await this.repository.listSuggestions();
    this.suggestions = new Map(
      texts.map((text) => [text, this.suggestions.get(text) ?? new PinyinText(text)]),
    );
    return hasMore;
  }
}
