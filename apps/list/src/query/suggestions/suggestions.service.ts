import { MAX_KEYWORD_LENGTH, SearchParam } from '@huojia/contracts';
import {
  buildExactPlan,
  findCompletions,
  normalisedKey,
  parseQuery,
  tokenise,
  TypedPrefix,
  type GoodsText,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { searchableTextOf } from '../../engine/indexed-goods';
import { SearchEngine } from '../../engine/search-engine';
import { combineRules } from '../../merchandising/combine-rules';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { LearnedSuggestions } from './learned-suggestions';

/** Completions are taken from the text of this many products. */
const SAMPLE_SIZE = 60;
const ACCESSORY_SAMPLE_SIZE = 20;
const ONE_PER_PRODUCT = SearchParam.parse({ groupBy: 'spu' });

@Injectable()
export class SuggestionsService {
  constructor(
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
    private readonly learned: LearnedSuggestions,
  ) {}

  /** Returns what other shoppers have searched for, and then the types, brands and models of matching goods. */
  async suggest(typed: string, size: number): Promise<string[]> {
    const { lexicon, rules, blockedSuggestions } = this.merchandising.current();
    const prefix = new TypedPrefix(typed, lexicon);
    if (typed !== '' && prefix.tails.length === 0) return [];

    const sample = typed === '' ? [] : await this.findSample(prefix);
    const completions = findCompletions(prefix, sample, lexicon.dictionary);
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
      // S9 and S9+ are two models.
      ({ query, text }) => normalisedKey(query.tokens) + text.replace(/[^+#]/g, ''),
    );

    // Goods go off sale and rules hide them, so each candidate is checked as the search that it would start.
    const hasMatches = await this.engine.hasMatches(
      candidates.map(({ query, text: keyword }) => ({
        condition: buildExactPlan(query).condition,
        rules: combineRules(rules.find({ keyword }, undefined, Date.now()), { keyword }),
      })),
    );
    return candidates
      .filter((_, index) => hasMatches[index])
      .map(({ text }) => text)
      .slice(0, size);
  }

  private async findSample(prefix: TypedPrefix): Promise<GoodsText[]> {
    const best = await this.engine.findTopGoods({ param: ONE_PER_PRODUCT, plan: prefix.plan }, SAMPLE_SIZE);
    const sample = best.map(({ goods }) => goods);
    if (sample.length === SAMPLE_SIZE) {
      const criteria = { param: ONE_PER_PRODUCT, plan: prefix.accessoryPlan };
      const accessories = await this.engine.findTopGoods(criteria, ACCESSORY_SAMPLE_SIZE, sample);
      sample.push(...accessories.map(({ goods }) => goods));
    }
    return sample.map(searchableTextOf);
  }
}
