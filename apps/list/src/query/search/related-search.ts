import type { SearchParam } from '@huojia/contracts';
import {
  analyseGoods,
  buildRelatedPlan,
  matchesCondition,
  relaxQuery,
  respellQuery,
  withTypeSold,
  type GoodsMatcher,
  type Lexicon,
  type RelatedPlan,
  type Vocabulary,
} from '@huojia/search/text';
import { searchableTextOf } from '../../engine/indexed-goods';
import type { Page, ScoredId, SearchCriteria, SearchEngine } from '../../engine/search-engine';
import { hasNoMatch, isShortFirstPage, narrowingIfSorted, type KeywordOutcome } from './search-outcome';

/** When nothing matches exactly, at most this many related goods are returned as fallback results. */
const MAX_FALLBACK_RESULTS = 200;
/** Related goods must score at least this share of the best related score. */
const MIN_SHARE_OF_TOP_SCORE = 0.4;
/** Up to this many related goods, with at least this share of the best score, decide which words are dropped. */
const MAX_CONTENDERS = 5;
const MIN_SHARE_OF_CONTENDER = 0.75;

type RelatedCriteria = SearchCriteria & { plan: RelatedPlan };

/** The second tier of one search: the fallback when nothing matches exactly, and the backfill of a short first page. */
export class RelatedSearch {
  constructor(
    private readonly engine: SearchEngine,
    private readonly lexicon: Lexicon,
    private readonly vocabulary: Vocabulary,
    private readonly page: Page,
  ) {}

  async addTo(exact: KeywordOutcome): Promise<KeywordOutcome> {
    const asTyped = this.criteriaFor(exact, this.vocabulary);
    const triedConditions = [...exact.triedConditions, asTyped.plan.condition];
    const outcome = { ...exact, corrections: asTyped.plan.corrections, triedConditions };
    if (!hasNoMatch(exact)) return this.backfill(outcome, asTyped);

    const respelt = await this.respell(outcome);
    if (!respelt) return this.fallBack(outcome, asTyped);
    const meant = this.criteriaFor(respelt, withTypeSold(this.vocabulary));
    return this.fallBack({ ...respelt, triedConditions: [...triedConditions, meant.plan.condition] }, meant);
  }

  /** Pins belong to the exact tier, so the rule applies here without them. */
  private criteriaFor(
    { criteria: { param }, query, narrowing, rule }: KeywordOutcome,
    vocabulary: Vocabulary,
  ): RelatedCriteria {
    return {
      param,
      plan: buildRelatedPlan(query, vocabulary, narrowing),
      rule: rule && { ...rule, pin: [] },
    };
  }

  /** Takes the first correction of the keyword that names a type which the shop sells. */
  private async respell(outcome: KeywordOutcome): Promise<KeywordOutcome | undefined> {
    const candidates = respellQuery(outcome.query, this.vocabulary, this.lexicon);
    const isSold = await this.engine.hasMatches(candidates.map(({ isOfType }) => ({ condition: isOfType })));
    const query = candidates[isSold.indexOf(true)]?.query;
    return (
      query && {
        ...outcome,
        query,
        narrowing: narrowingIfSorted(outcome.criteria.param, query),
      }
    );
  }

  /** Searches within a bounded set of the most related goods, which the total, facets, order and paging then describe. */
  private async fallBack(outcome: KeywordOutcome, related: RelatedCriteria): Promise<KeywordOutcome> {
    const contenders = await this.findContenders(related);
    if (contenders.length === 0) return outcome;
    const relaxed = relaxQuery(outcome.query, related.plan, contenders);
    const plan = { ...related.plan, condition: relaxed?.condition ?? related.plan.condition };
    const top = await this.engine.findTopIds({ ...related, plan }, MAX_FALLBACK_RESULTS);
    if (top.length === 0) return outcome;

    const criteria = { ...related, onlyIds: dropLowScores(top, MIN_SHARE_OF_TOP_SCORE).map(({ id }) => id) };
    const result = await this.engine.search(criteria, this.page);
    const fallback: KeywordOutcome = { ...outcome, match: 'related', criteria, result };
    // A fallback that requires no words already holds all of the related goods.
    return relaxed ? this.backfill({ ...fallback, droppedWords: relaxed.droppedWords }, related) : fallback;
  }

  private async findContenders(related: RelatedCriteria): Promise<GoodsMatcher[]> {
    const best = await this.engine.findTopGoods(
      { ...related, param: withoutSelections(related.param) },
      MAX_CONTENDERS,
    );
    return dropLowScores(best, MIN_SHARE_OF_CONTENDER).map(({ goods }) => {
      const terms = analyseGoods(searchableTextOf(goods), this.lexicon.dictionary);
      return (condition) => matchesCondition(terms, goods.priceCents, condition);
    });
  }

  private async backfill(outcome: KeywordOutcome, related: RelatedCriteria): Promise<KeywordOutcome> {
    if (!isShortFirstPage(outcome, this.page)) return outcome;
    const shown = outcome.result.hits.map(({ goods }) => goods);
    const nearest = await this.engine.findTopGoods(related, related.param.pageSize - shown.length, shown);
    const goods = dropLowScores(nearest, MIN_SHARE_OF_TOP_SCORE).map((hit) => hit.goods);
    return { ...outcome, backfill: { criteria: related, goods } };
  }
}

function dropLowScores<Hit extends ScoredId>(hits: readonly Hit[], minShareOfBest: number): Hit[] {
  return hits.filter(({ score }) => score >= minShareOfBest * (hits[0]?.score ?? 0));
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
