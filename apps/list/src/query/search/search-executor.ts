import type { Interpretation, Rule, SearchParam } from '@huojia/contracts';
import {
  analyseGoods,
  buildCodePrefixPlan,
  buildExactPlan,
  buildRelatedPlan,
  expandPinyin,
  interpret,
  matchesCondition,
  narrowingFor,
  parseQuery,
  relaxQuery,
  type Condition,
  type Correction,
  type GoodsMatcher,
  type Narrowing,
  type ParsedQuery,
  type QueryPlan,
  type RelatedPlan,
} from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { searchableTextOf, type IndexedGoods } from '../../engine/indexed-goods';
import {
  SearchEngine,
  type EngineResult,
  type Page,
  type ScoredId,
  type SearchCriteria,
} from '../../engine/search-engine';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import { lookUpVocabulary } from './look-up-vocabulary';

/** When nothing matches exactly, at most this many related goods are returned as fallback results. */
const MAX_FALLBACK_RESULTS = 200;
/** Related goods must score at least this share of the best related score. */
const MIN_SHARE_OF_TOP_SCORE = 0.4;
/** Up to this many related goods, with at least this share of the best score, decide which words are dropped. */
const MAX_CONTENDERS = 5;
const MIN_SHARE_OF_CONTENDER = 0.75;
/** The brands of this many hits show whether a word of the query was a brand. */
const HITS_FOR_BRANDS = 5;

export interface SearchOutcome {
  match: 'exact' | 'related';
  /** The criteria that produced `result`. */
  criteria: SearchCriteria;
  result: EngineResult;
  /** Whether goods match the keyword as it was typed, without reading it as pinyin. */
  matchesAsWritten: boolean;
  query?: ParsedQuery;
  narrowing?: Narrowing;
  interpretation: Interpretation[];
  /** The words that the fallback results need not have. */
  droppedWords: string[];
  rule?: Rule;
  corrections: Correction[];
  /** Every condition that the keyword was searched as. */
  triedConditions: Condition[];
  /** The best related goods, which fill the first page when the exact matches are too few. */
  backfill?: { criteria: SearchCriteria; goods: IndexedGoods[] };
}

function dropLowScores<Hit extends ScoredId>(hits: readonly Hit[], minShare = MIN_SHARE_OF_TOP_SCORE): Hit[] {
  return hits.filter(({ score }) => score >= minShare * (hits[0]?.score ?? 0));
}

/** Which words are dropped must not change as the shopper selects facets. */
function withoutSelections(param: SearchParam): SearchParam {
  const unselected = {
    subcategoryIds: undefined,
    priceMin: undefined,
    priceMax: undefined,
    labelled: undefined,
  };
  return { ...param, ...unselected, brands: [], attributes: [], groupBy: undefined };
}

/** When only a facet selection leaves nothing, the result stays exact, so that the facet keeps its alternatives. */
function hasNoMatch({ hasKeywordMatch, total }: EngineResult): boolean {
  return !hasKeywordMatch && total === 0;
}

type KeywordOutcome = SearchOutcome & { query: ParsedQuery };

/**
 * Runs a search in two tiers. It looks for exact matches: as understood, and then as pinyin or as the start of a code.
 * Related goods then backfill a short first page, or are the fallback when nothing matches. A keyword that fills its
 * page costs one engine request.
 */
@Injectable()
export class SearchExecutor {
  constructor(
    private readonly engine: SearchEngine,
    private readonly merchandising: MerchandisingCache,
  ) {}

  async execute(param: SearchParam, page: Page): Promise<SearchOutcome> {
    if (param.keyword === undefined) return this.searchExact({ param }, page);
    const { lexicon } = this.merchandising.current();
    let outcome = await this.searchKeyword(
      parseQuery(param.keyword, lexicon, { isLiteral: param.literal }),
      param,
      page,
    );
    if (
      hasNoMatch(outcome.result) &&
      outcome.query.understanding.prices.some(({ isAmbiguous }) => isAmbiguous)
    ) {
      // No goods cost that much, so the number probably meant something else.
      const query = parseQuery(param.keyword, lexicon, { skipsAmbiguousPrices: true });
      const retried = await this.searchKeyword(query, param, page);
      outcome = { ...retried, triedConditions: [...outcome.triedConditions, ...retried.triedConditions] };
    }
    if (param.literal) return outcome;
    const brands = uniq(
      outcome.result.hits.slice(0, HITS_FOR_BRANDS).flatMap(({ goods }) => goods.tmName ?? []),
    );
    return {
      ...outcome,
      interpretation: interpret(outcome.query, outcome.narrowing, brands, lexicon.dictionary),
    };
  }

  private async searchKeyword(typed: ParsedQuery, param: SearchParam, page: Page): Promise<KeywordOutcome> {
    const { lexicon, findRule } = this.merchandising.current();
    const rule = findRule(typed.tokens);
    let narrowing = param.order.by === 'relevance' ? undefined : narrowingFor(typed);
    const triedConditions: Condition[] = [];
    const search = async (query: ParsedQuery, plan: QueryPlan): Promise<KeywordOutcome> => {
      triedConditions.push(plan.condition);
      return {
        ...(await this.searchExact({ param, rule, plan }, page)),
        query,
        rule,
        narrowing,
        triedConditions,
      };
    };
    const isShortFirstPage = ({ total }: EngineResult): boolean =>
      param.pageNo === 1 && !page.after && total < param.pageSize;

    let outcome = await search(typed, buildExactPlan(typed, narrowing));
    if (!outcome.matchesAsWritten && narrowing === 'noAccessories') {
      // Only accessories have this model name, so it must be theirs.
      narrowing = undefined;
      outcome = await search(typed, buildExactPlan(typed));
    }
    if (typed.parts.length === 0 || (outcome.matchesAsWritten && !isShortFirstPage(outcome.result)))
      return outcome;

    const vocabulary = await lookUpVocabulary(
      this.engine,
      typed,
      lexicon.dictionary,
      outcome.result.hits[0]?.goods.title,
    );
    const query = expandPinyin(typed, vocabulary);
    const retries = [
      query === typed ? undefined : buildExactPlan(query, narrowing),
      buildCodePrefixPlan(typed),
    ];
    for (const plan of retries)
      if (plan && !outcome.result.hasKeywordMatch)
        outcome = { ...(await search(query, plan)), matchesAsWritten: false };

    const plan = buildRelatedPlan(query, vocabulary, narrowing);
    const { corrections } = plan;
    const related = { param, plan, rule: rule && { ...rule, pin: [] } };
    triedConditions.push(plan.condition);
    if (hasNoMatch(outcome.result)) {
      const fallback = await this.searchFallback(query, related, page);
      outcome = { ...outcome, ...fallback, corrections };
      // A fallback that required no words already holds all of the related goods.
      if (fallback.droppedWords === undefined) return outcome;
    }
    if (!isShortFirstPage(outcome.result)) return outcome;
    const shown = outcome.result.hits.map(({ goods }) => goods);
    const nearest = dropLowScores(
      await this.engine.findTopGoods(related, param.pageSize - shown.length, shown),
    );
    return {
      ...outcome,
      corrections,
      backfill: { criteria: related, goods: nearest.map(({ goods }) => goods) },
    };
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

  /** Searches within a bounded set of the most related goods, which the total, facets, order and paging then describe. */
  private async searchFallback(
    query: ParsedQuery,
    related: SearchCriteria & { plan: RelatedPlan },
    page: Page,
  ): Promise<Partial<SearchOutcome>> {
    const best = await this.engine.findTopGoods(
      { ...related, param: withoutSelections(related.param) },
      MAX_CONTENDERS,
    );
    if (best.length === 0) return {};
    const { dictionary } = this.merchandising.current().lexicon;
    const contenders = dropLowScores(best, MIN_SHARE_OF_CONTENDER).map(({ goods }): GoodsMatcher => {
      const terms = analyseGoods(searchableTextOf(goods), dictionary);
      return (condition) => matchesCondition(terms, goods.priceCents, condition);
    });
    const relaxed = relaxQuery(query, related.plan, contenders);
    const plan = { ...related.plan, condition: relaxed?.condition ?? related.plan.condition };
    const top = await this.engine.findTopIds({ ...related, plan }, MAX_FALLBACK_RESULTS);
    const criteria = { ...related, onlyIds: dropLowScores(top).map(({ id }) => id) };
    if (criteria.onlyIds.length === 0) return {};
    const result = await this.engine.search(criteria, page);
    return { match: 'related', criteria, result, ...(relaxed && { droppedWords: relaxed.droppedWords }) };
  }
}
