import type { SearchParam } from '@huojia/contracts';
import {
  buildCodePrefixPlan,
  buildExactPlan,
  expandPinyin,
  interpret,
  parseQuery,
  type Condition,
  type ParsedQuery,
  type QueryPlan,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { searchableTextOf } from '../../engine/indexed-goods';
import { SearchEngine, type Page, type SearchCriteria } from '../../engine/search-engine';
import type { LearnedRanking } from '../../learning/rankings/learned-rankings';
import { combineRules } from '../../merchandising/combine-rules';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { SemanticIndex } from '../semantic/semantic-index';
import { lookUpVocabulary } from './look-up-vocabulary';
import { placePins } from './place-pins';
import { RelatedSearch } from './related-search';
import {
  hasNoMatch,
  isShortFirstPage,
  narrowingIfSorted,
  type ExecutedSearch,
  type KeywordOutcome,
  type SearchOutcome,
} from './search-outcome';

/** This many hits show what an ambiguous word of the query meant. */
const HITS_FOR_INTERPRETATION = 5;

export interface SearchOptions {
  /** The moment whose rules apply. */
  time?: number;
  ranking?: LearnedRanking;
}

/**
 * Runs a search in two tiers. It looks for exact matches: as understood, and then as pinyin or as the start of a code.
 * `RelatedSearch` then adds to a short or empty result. A keyword that fills its page costs one engine request.
 */
@Injectable()
export class SearchExecutor {
  constructor(
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
    private readonly semantic: SemanticIndex,
  ) {}

  async execute(
    param: SearchParam,
    page: Page,
    { time = Date.now(), ranking }: SearchOptions = {},
  ): Promise<ExecutedSearch> {
    const { rules: index, collectionsBySlug } = this.merchandising.current();
    const rules = index.find(param, collectionsBySlug.get(param.collection ?? '')?.id, time);
    const outcome = await this.search(
      { param, rules: combineRules(rules, param), learned: ranking?.boosts },
      page,
    );
    const hits = await placePins(this.engine, outcome.criteria, page, outcome.result);
    return { ...outcome, result: { ...outcome.result, hits }, rules };
  }

  /** A collection's keyword is searched as a shopper's would be, until the shopper has one too. It is then a filter. */
  private async search(base: SearchCriteria, page: Page): Promise<SearchOutcome> {
    const { param } = base;
    const { within } = param;
    if (!within?.keyword) return this.searchText(param, base, page);
    if (!param.keyword) return this.searchText(within, base, page);
    const query = parseQuery(within.keyword, this.merchandising.current().lexicon, {
      isLiteral: within.literal,
    });
    const required = buildExactPlan(query, narrowingIfSorted(param, query)).condition;
    const outcome = await this.searchText(param, { ...base, required }, page);
    return { ...outcome, triedConditions: [...outcome.triedConditions, required] };
  }

  private async searchText(
    { keyword, literal }: Pick<SearchParam, 'keyword' | 'literal'>,
    base: SearchCriteria,
    page: Page,
  ): Promise<SearchOutcome> {
    if (!keyword) return this.searchExact(base, page);
    const { lexicon } = this.merchandising.current();
    let outcome = await this.searchKeyword(parseQuery(keyword, lexicon, { isLiteral: literal }), base, page);
    if (literal) return outcome;

    if (hasNoMatch(outcome) && outcome.query.understanding.prices.some(({ isAmbiguous }) => isAmbiguous)) {
      // No goods cost that much, so the number probably meant something else.
      const query = parseQuery(keyword, lexicon, { skipsAmbiguousPrices: true });
      const retried = await this.searchKeyword(query, base, page);
      outcome = {
        ...retried,
        lookups: 'any',
        triedConditions: [...outcome.triedConditions, ...retried.triedConditions],
      };
    }
    const shown = outcome.result.hits
      .slice(0, HITS_FOR_INTERPRETATION)
      .map(({ goods }) => searchableTextOf(goods));
    return {
      ...outcome,
      interpretation: interpret(outcome.query, outcome.narrowing, shown, lexicon.dictionary),
    };
  }

  private async searchKeyword(typed: ParsedQuery, base: SearchCriteria, page: Page): Promise<KeywordOutcome> {
    const { lexicon } = this.merchandising.current();
    let narrowing = narrowingIfSorted(base.param, typed);
    const triedConditions: Condition[] = [];
    const search = async (plan: QueryPlan): Promise<KeywordOutcome> => {
      triedConditions.push(plan.condition);
      const found = await this.searchExact({ ...base, plan }, page);
      return { ...found, query: typed, narrowing, triedConditions };
    };

    let outcome = await search(buildExactPlan(typed, narrowing));
    if (!outcome.matchesAsWritten && narrowing === 'noAccessories') {
      // Only accessories have this model name, so it must be theirs.
      narrowing = undefined;
      outcome = await search(buildExactPlan(typed));
    }
    if (typed.parts.length === 0 || (outcome.matchesAsWritten && !isShortFirstPage(outcome, page)))
      return outcome;

    const vocabulary = await lookUpVocabulary(
      this.engine,
      typed,
      lexicon.dictionary,
      outcome.result.hits[0]?.goods,
    );
    const query = expandPinyin(typed, vocabulary);
    const asPinyin = query === typed ? undefined : buildExactPlan(query, narrowing);
    for (const plan of [asPinyin, buildCodePrefixPlan(typed)])
      if (plan && !outcome.result.hasKeywordMatch)
        outcome = { ...(await search(plan)), matchesAsWritten: false };
    return new RelatedSearch(this.engine, this.semantic, lexicon, vocabulary, page).addTo({
      ...outcome,
      query,
      lookups: hasNoMatch(outcome) || vocabulary.typoCorrections.size > 0 ? 'any' : vocabulary.lookups,
    });
  }

  private async searchExact(criteria: SearchCriteria, page: Page): Promise<SearchOutcome> {
    const result = await this.engine.search(criteria, page);
    return {
      match: 'exact',
      criteria,
      result,
      matchesAsWritten: result.hasKeywordMatch,
      interpretation: [],
      droppedWords: [],
      corrections: [],
      triedConditions: [],
    };
  }
}
