import type { SearchParam, SkuId } from '@huojia/contracts';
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
import { uniqBy } from 'es-toolkit';
import { changesScores, onlyHiding, withoutPins } from '../../engine/applied-rules';
import { searchableTextOf } from '../../engine/indexed-goods';
import { sortByLearned } from '../../engine/learned-boosts';
import {
  dropLowScores,
  type Page,
  type ScoredId,
  type SearchCriteria,
  type SearchEngine,
} from '../../engine/search-engine';
import type { SemanticIndex } from '../semantic/semantic-index';
import { addMeaning } from './search-meaning';
import { hasNoMatch, isShortFirstPage, narrowingIfSorted, type KeywordOutcome } from './search-outcome';

/** When nothing matches exactly, at most this many related goods are returned as fallback results. */
const MAX_FALLBACK_RESULTS = 200;
/** Related goods must score at least this share of the best related score. */
const MIN_SHARE_OF_TOP_SCORE = 0.4;
/** Up to this many related goods, with at least this share of the best score, decide which words are dropped. */
const MAX_CONTENDERS = 5;
const MIN_SHARE_OF_CONTENDER = 0.75;

/** Meaning chooses a backfill from at least this many of the best goods by their words. */
const MIN_BACKFILL_CANDIDATES = 30;
/** Learning reorders this many, so that related goods which shoppers pass over make room for the next ones. */
const LEARNED_BACKFILL_CANDIDATES = 60;

type RelatedCriteria = SearchCriteria & { plan: RelatedPlan };

/** The second tier of one search: the fallback when nothing matches exactly, and the backfill of a short first page. */
export class RelatedSearch {
  constructor(
    private readonly engine: SearchEngine,
    private readonly semantic: SemanticIndex,
    private readonly lexicon: Lexicon,
    private readonly vocabulary: Vocabulary,
    private readonly page: Page,
  ) {}

  async addTo(exact: KeywordOutcome): Promise<KeywordOutcome> {
    const needsFallback = hasNoMatch(exact);
    const asTyped = this.withPlan(exact, this.vocabulary);
    if (!needsFallback && !isShortFirstPage(exact, this.page)) return asTyped.outcome;
    const respelt = needsFallback ? await this.respell(asTyped.outcome) : undefined;
    // A model makes little of a misspelt word.
    if (respelt) {
      const meant = this.withPlan(respelt, withTypeSold(this.vocabulary));
      return this.fallBack({ ...meant.outcome, corrections: respelt.corrections }, meant.related);
    }
    const withMeaning = await addMeaning(asTyped.outcome, this.semantic, async () => {
      const best = await this.engine.findTopIds(asTyped.related, 1);
      return best.length > 0;
    });
    if (!needsFallback) return this.backfill(withMeaning, asTyped.related);
    if (!withMeaning.isDescribed) return this.fallBack(withMeaning, asTyped.related);
    const described = this.withPlan(withMeaning, this.vocabulary);
    return this.fallBack(described.outcome, described.related);
  }

  /** Plans the related tier. Its candidates are chosen without the pins and without learning. */
  private withPlan(
    outcome: KeywordOutcome,
    vocabulary: Vocabulary,
  ): { outcome: KeywordOutcome; related: RelatedCriteria } {
    const { criteria, query, narrowing, triedConditions } = outcome;
    const plan = buildRelatedPlan(query, vocabulary, narrowing);
    return {
      outcome: {
        ...outcome,
        corrections: plan.corrections,
        triedConditions: [...triedConditions, plan.condition],
      },
      related: {
        param: criteria.param,
        required: criteria.required,
        plan,
        rules: withoutPins(criteria.rules),
      },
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
    const blend = outcome.meaning?.blend;
    const { rules, learned } = outcome.criteria;
    const contenders = outcome.isDescribed ? [] : await this.findContenders(related);
    const relaxed = relaxQuery(outcome.query, related.plan, contenders);
    // The response says that the results have the words which were kept, so meaning may then only reorder them.
    const nearIds = (!relaxed && blend?.offer()) || [];
    if (contenders.length === 0 && nearIds.length === 0) return outcome;
    const plan = { ...related.plan, condition: relaxed?.condition ?? related.plan.condition };
    const [byWords, byMeaning] = await findCandidates({ ...related, plan }, nearIds, (criteria) =>
      this.findFallbackCandidates(criteria, changesScores(rules) || learned !== undefined),
    );
    // A few words of a description, such as "something" and "keep", are no reason to show goods.
    if (outcome.isDescribed && byMeaning.length === 0) return outcome;
    const top = blend?.rank(byWords, byMeaning) ?? byWords;
    if (top.length === 0) return outcome;

    const onlyIds = sortByLearned(top.slice(0, MAX_FALLBACK_RESULTS), learned).map(({ id }) => id);
    // It is ranked even while the embedder is down, so that a cursor means the same on every page.
    const criteria = {
      ...related,
      rules,
      learned,
      onlyIds,
      isRanked: outcome.meaning !== undefined,
    };
    const result = await this.engine.search(criteria, this.page);
    const fallback: KeywordOutcome = { ...outcome, match: 'related', criteria, result };
    // A fallback that requires no words already holds all of the related goods.
    return relaxed ? this.backfill({ ...fallback, droppedWords: relaxed.droppedWords }, related) : fallback;
  }

  /** The goods are loaded only if they are needed to tell which of them are boosted. */
  private findFallbackCandidates(criteria: SearchCriteria, needsGoods: boolean): Promise<ScoredId[]> {
    const take = criteria.amongIds?.length ?? MAX_FALLBACK_RESULTS;
    return needsGoods
      ? this.engine.findTopGoods({ ...criteria, param: withoutSelections(criteria.param) }, take)
      : this.engine.findTopIds(criteria, take);
  }

  private async findContenders(related: RelatedCriteria): Promise<GoodsMatcher[]> {
    const best = await this.engine.findTopGoods(
      // A boost must not change which words are dropped.
      { ...related, param: withoutSelections(related.param), rules: onlyHiding(related.rules) },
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
    const { pageSize, groupBy } = related.param;
    const room = pageSize - shown.length;
    const blend = outcome.meaning?.blend;
    const { learned } = outcome.criteria;
    const take = Math.max(
      room,
      blend ? MIN_BACKFILL_CANDIDATES : 0,
      learned ? LEARNED_BACKFILL_CANDIDATES : 0,
    );
    const nearIds = blend?.offer(take + shown.length, related.param) ?? [];
    const [byWords, byMeaning] = await findCandidates(related, nearIds, (criteria) =>
      this.engine.findTopGoods(criteria, take, shown),
    );
    const best = sortByLearned(blend?.rank(byWords, byMeaning) ?? byWords, learned).map(({ goods }) => goods);
    const goods = uniqBy(best, ({ id, spuId }) => (groupBy ? spuId : id)).slice(0, room);
    return { ...outcome, backfill: { criteria: { ...related, learned }, goods } };
  }
}

/** Finds the best related goods by their words, and those of the goods near in meaning that the search allows. */
async function findCandidates<Hit extends ScoredId>(
  related: RelatedCriteria,
  nearIds: readonly SkuId[],
  findTop: (criteria: SearchCriteria) => Promise<Hit[]>,
): Promise<[byWords: Hit[], byMeaning: Hit[]]> {
  const planIfNear = { ...related.plan, condition: related.plan.conditionIfNear };
  const [byWords, byMeaning] = await Promise.all([
    findTop(related),
    nearIds.length > 0 ? findTop({ ...related, plan: planIfNear, amongIds: nearIds }) : [],
  ]);
  return [dropLowScores(byWords, MIN_SHARE_OF_TOP_SCORE, related.rules), byMeaning];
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
