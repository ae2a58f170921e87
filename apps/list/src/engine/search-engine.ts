import type { Facets, Label, NumericField, Rule, SearchParam, SkuId, TermScore } from '@huojia/contracts';
import type { Condition, QueryPlan } from '@huojia/search/text';
import type { IndexedGoods } from './indexed-goods';

/** Pages may start this far into the hits. A cursor goes further. */
export const PAGING_WINDOW = 10_000;

/** Titles are lists of keywords: a long one is hardly less about each, and saying a word twice adds little. */
export const BM25 = { k1: 0.5, b: 0.4 };
/** Above any score that text can earn, so pins keep their order. */
export const PIN_STEP = 1e6;

/** Which goods, and how they rank. */
export interface Matching {
  param: SearchParam;
  plan?: QueryPlan;
  rule?: Rule;
  /** These goods, in place of those that the plan and the rule would find. */
  only?: readonly SkuId[];
}

/**
 * A hit's place in its order: the sorted value and the id. In the order of relevance the score comes before them or,
 * with no keyword, 1 for goods in stock and 0 for the rest.
 */
export type Position = number[];

export interface Page {
  skip: number;
  take: number;
  after?: Position;
}

export interface Hit {
  goods: IndexedGoods;
  position: Position;
}

export interface EngineResult {
  /** When grouped, a product is shown by a sold-out variant only if none of its matching variants is in stock. */
  hits: Hit[];
  total: number;
  /** Whether counts are estimates, or come from an index that may lack goods. */
  approximate: boolean;
  /** Whether the keyword itself finds anything, before facet selections and pins. */
  keywordFinds: boolean;
  facets: Facets;
  /** In place of the facets, for a search by labels. */
  labelled?: LabelledFacets;
}

export interface LabelledFacets {
  /** The commonest first within each attribute. */
  counts: { label: Label; count: number }[];
  /** Left out when there are no goods. */
  ranges: Partial<Record<NumericField, Record<'min' | 'max' | 'avg' | 'sum', number>>>;
}

export interface Scored {
  id: SkuId;
  score: number;
}

export interface Explained extends Scored {
  terms: TermScore[];
  /** Places in the plan's demotions. */
  demotedBy: number[];
}

export abstract class SearchEngine {
  abstract search(matching: Matching, page: Page): Promise<EngineResult>;

  /** The most relevant goods, other than those given, or their products when grouped. Counts nothing. */
  abstract best(
    matching: Matching,
    take: number,
    except?: readonly IndexedGoods[],
  ): Promise<(Scored & { goods: IndexedGoods })[]>;

  /** As `best`, before facet selections and grouping, and without the goods themselves. */
  abstract bestIds(matching: Matching, take: number): Promise<Scored[]>;

  abstract explain(matching: Matching, skuIds: readonly SkuId[]): Promise<Explained[]>;

  /** For each search, whether any goods on sale meet it. */
  abstract findsAny(searches: readonly { condition: Condition; rule?: Rule }[]): Promise<boolean[]>;

  /** For each word, the catalogue's words that are a typo away, likeliest first. */
  abstract nearSpellings(words: readonly string[]): Promise<string[][]>;

  /** The revision that searches see now, for each of these SKUs that is in the index. */
  abstract visibleRevisions(skuIds: readonly SkuId[]): Promise<Map<SkuId, number>>;

  /** Up to a batch of goods that meet a condition, and were analysed with a dictionary older than its version. */
  abstract analysedBefore(changes: readonly { condition: Condition; version: number }[]): Promise<SkuId[]>;
}
