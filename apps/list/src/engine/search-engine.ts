import type { CatalogueGoods, Facets, SearchParam, SkuId } from '@huojia/model';
import type { Query } from '@huojia/text';

/** Raise it when the mapping or the analysis changes: list then builds a new index from the database. */
export const LAYOUT = 1;

/** Pages may start this far into the hits. A cursor goes further. */
export const PAGING_WINDOW = 10_000;

export interface IndexedGoods extends CatalogueGoods {
  hotScore: number;
}

export interface IndexEntry {
  id: SkuId;
  revision: number;
  /** Null makes a tombstone. A real delete would forget its version, and a late write could undo it. */
  goods: IndexedGoods | null;
}

/** A hit's place in its order. */
export type Position = number[];

export interface EngineSearch {
  param: SearchParam;
  query?: Query;
  skip: number;
  take: number;
  after?: Position;
}

export interface EngineResult {
  hits: { goods: IndexedGoods; position: Position }[];
  total: number;
  facets: Facets;
}

export abstract class SearchEngine {
  abstract search(search: EngineSearch): Promise<EngineResult>;

  /** Writes whole entries. One that the index already holds under a higher ticket is left as it is. */
  abstract replace(entries: readonly IndexEntry[], ticket: number): Promise<void>;

  /** Resolves when searches see everything that was written before. */
  abstract makeVisible(): Promise<void>;

  /** The revision that searches see now, for each of these SKUs that is in the index. */
  abstract visibleRevisions(skuIds: readonly SkuId[]): Promise<Map<SkuId, number>>;

  abstract hasIndex(): Promise<boolean>;

  /** Puts an index of this layout in service, in place of any other. Safe to repeat. */
  abstract createIndex(): Promise<void>;
}
