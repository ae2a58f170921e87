import { MAX_KEYWORD_LENGTH, SearchParam } from '@huojia/contracts';
import {
  buildExactPlan,
  findCompletions,
  normalisedKey,
  parseQuery,
  tokenise,
  TypedPrefix,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { searchableTextOf } from '../../engine/indexed-goods';
import { SearchEngine } from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { LearnedSuggestions } from './learned-suggestions';

/** Completions are taken from the text of this many products. */
const SAMPLE_SIZE = 60;
const ONE_PER_PRODUCT = SearchParam.parse({ groupBy: 'spu' });

@Injectable()
export class SuggestionsService {
  constructor(
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
    private readonly learned: LearnedSuggestions,
  ) {}

  /** Returns what other shoppers have searched for, and then phrases from the goods' own text. */
  async suggest(typed: string, size: number): Promise<string[]> {
    const { lexicon, findRule, blockedSuggestions } = this.merchandising.current();
    const prefix = new TypedPrefix(typed, lexicon.dictionary);
    if (typed !== '' && prefix.tails.length === 0) return [];

    const sample =
      typed === ''
        ? []
        : await this.engine.findTopGoods({ param: ONE_PER_PRODUCT, plan: prefix.plan }, SAMPLE_SIZE);
    const completions = findCompletions(
      prefix,
      sample.map(({ goods }) => searchableTextOf(goods)),
      lexicon,
    );
    const learned = this.learned.findByPrefix(
      prefix,
      size,
      ({ tokens }) => !blockedSuggestions.occurIn(tokens),
    );
    const allowed = completions.filter((text) => !blockedSuggestions.occurIn(tokenise(text)));
    // Two spare completions are taken, because duplicates and candidates that find no goods are dropped below.
    const candidates = uniqBy(
      [...learned, ...allowed.slice(0, size + 2)]
        .filter(({ length }) => length <= MAX_KEYWORD_LENGTH)
        .map((text) => ({ text, query: parseQuery(text, lexicon) })),
      ({ query }) => normalisedKey(query.tokens),
    );

    // Goods go off sale and rules hide them, so each candidate is checked as the search that it would start.
    const hasMatches = await this.engine.hasMatches(
      candidates.map(({ query }) => ({
        condition: buildExactPlan(query).condition,
        rule: findRule(query.tokens),
      })),
    );
    return candidates
      .filter((_, index) => hasMatches[index])
      .map(({ text }) => text)
      .slice(0, size);
  }
}
