import type { Facets, Label, NumericField, SearchParam, SkuId, TermScore } from '@huojia/contracts';
import type { Condition, QueryPlan } from '@huojia/search/text';
import { factorReader, type AppliedRules } from './applied-rules';
import type { IndexedGoods } from './indexed-goods';
import type { LearnedBoost } from './learned-boosts';

/** A numbered page may start this far into the hits. A cursor goes further. */
export const PAGING_WINDOW = 10_000;

/**
 * Both are below Lucene's defaults, because titles are lists of keywords: a word matters almost as much in a long title
 * as in a short one (`b`), and repeating it adds little (`k1`).
 */
export const BM25 = { k1: 0.5, b: 0.4 };

/** The score of the first of a search's ranked ids. Each next one scores 1 less, so a cursor holds a position. */
export const TOP_RANK_SCORE = 255;

/** Says which goods match, and how they rank. */
export interface SearchCriteria {
  param: SearchParam;
  /** Absent when there is no keyword. */
  plan?: QueryPlan;
  rules?: AppliedRules;
  /** It changes the order by relevance, and nothing else. */
  learned?: readonly LearnedBoost[];
  /** When given, these goods match in place of those that the plan would find. */
  onlyIds?: readonly SkuId[];
  /** In relevance order, `onlyIds` rank as they are listed, and not by the plan. */
  isRanked?: boolean;
  /** What the keyword of a collection means, when the shopper searches within it. Goods must match this as well. */
  required?: Condition;
  /** When given, goods must be among these as well. */
  amongIds?: readonly SkuId[];
  /** When given, goods must belong to one of these products as well. */
  amongSpuIds?: readonly number[];
}

/** What multiplies the scores of goods, beside their text. */
export type Boosts = Pick<SearchCriteria, 'rules' | 'learned'>;

/**
 * A hit's sort values: the sorted field and the id. In relevance order the score comes before them or, with no
 * keyword, a rank that is higher for goods in stock and for those that rules favour.
 */
export type SortValues = number[];

export interface Page {
  skip: number;
  take: number;
  after?: SortValues;
}

export interface Hit {
  goods: IndexedGoods;
  sortValues: SortValues;
}

export interface EngineResult {
  /** When grouped, a product is shown by a sold-out variant only if none of its matching variants is in stock. */
  hits: Hit[];
  total: number;
  /** Whether counts are estimates, or come from an index that may lack goods. */
  approximate: boolean;
  /** Whether the keyword itself matches anything, before facet selections. Goods that a rule adds do not count. */
  hasKeywordMatch: boolean;
  facets: Facets;
  /** Takes the place of `facets` in an InstantSearch search, which counts by labels. */
  labelled?: LabelFacets;
}

export interface LabelFacets {
  /** The most frequent label comes first. The spellings of an attribute's value are one label. */
  counts: { label: Label; count: number }[];
  /** A field is left out when there are no hits. */
  ranges: Partial<Record<NumericField, Record<'min' | 'max' | 'avg' | 'sum', number>>>;
}

export interface ScoredId {
  id: SkuId;
  score: number;
  /** It must be loaded where rules change scores. */
  goods?: IndexedGoods;
}

/** A rule's boost may keep its goods above the cut. It never pushes any goods below it, since it is meant only to reorder. */
export function dropLowScores<Hit extends ScoredId>(
  hits: readonly Hit[],
  minShareOfBest: number,
  rules?: AppliedRules,
): Hit[] {
  const factorOf = factorReader(rules);
  const unboosted = ({ goods, score }: Hit): number => (goods ? score / factorOf(goods) : score);
  const floor = minShareOfBest * Math.max(0, ...hits.map(unboosted));
  return hits.filter((hit) => Math.max(hit.score, unboosted(hit)) >= floor);
}

export interface ScoredGoods extends ScoredId {
  goods: IndexedGoods;
}

export interface ScoreExplanation extends ScoredId {
  terms: TermScore[];
  /** Indexes into the plan's demotions. */
  demotedBy: number[];
}

export interface MatchCheck {
  condition: Condition;
  rules?: AppliedRules;
}

/** The goods that match a condition, or the SKUs of a product, must be analysed with at least this dictionary version. */
export type DictionaryRequirement = ({ condition: Condition } | { spuId: number }) & { version: number };

/** The port for reading the index in service. Elasticsearch and Redis each implement it. */
export abstract class SearchEngine {
  abstract search(criteria: SearchCriteria, page: Page): Promise<EngineResult>;

  /** Returns the most relevant goods other than `except` (or, when grouped, their products). It counts nothing. */
  abstract findTopGoods(
    criteria: SearchCriteria,
    take: number,
    except?: readonly IndexedGoods[],
  ): Promise<ScoredGoods[]>;

  /** Like `findTopGoods`, but it ignores facet selections and grouping, and does not load the goods. */
  abstract findTopIds(criteria: SearchCriteria, take: number): Promise<ScoredId[]>;

  abstract explain(criteria: SearchCriteria, skuIds: readonly SkuId[]): Promise<ScoreExplanation[]>;

  /** Returns, for each check, whether any goods on sale match it. */
  abstract hasMatches(checks: readonly MatchCheck[]): Promise<boolean[]>;

  /** Returns, for each word, the catalogue's words that are a typo away, with the likeliest first. */
  abstract findTypoCorrections(words: readonly string[]): Promise<string[][]>;

  /** Returns the revision that searches see now, for each of these SKUs that is in the index. */
  abstract findSearchableRevisions(skuIds: readonly SkuId[]): Promise<Map<SkuId, number>>;

  /** Returns up to one batch of the goods that were analysed with an older dictionary than is required. */
  abstract findOutdatedAnalyses(requirements: readonly DictionaryRequirement[]): Promise<SkuId[]>;
}
