import type { SkuId, Unindexable } from '@huojia/contracts';
import type { Dictionary } from '@huojia/search/text';
import type { IndexedGoods } from './indexed-goods';

/** Raise it when the mapping or the analysis changes: list then builds a new index from the database. */
export const LAYOUT = 4;

/** An index is named `PREFIX-vLAYOUT-NUMBER`. */
export function layoutOf(index: string): number {
  return Number(/-v(\d+)-\d+$/.exec(index)?.[1] ?? 0);
}

export interface VersionedDictionary {
  dictionary: Dictionary;
  version: number;
}

export interface IndexEntry {
  id: SkuId;
  revision: number;
  /** Null makes a tombstone. A real delete would forget its version, and a late write could undo it. */
  goods: IndexedGoods | null;
}

/** The revision of the tombstone that stands for a SKU on sale which cannot be indexed. */
export const UNINDEXABLE = -1;

/** The document that holds an index's checkpoint is a tombstone with this id, which no SKU has. */
export const CHECKPOINT_ID = 0;

/** A partial index may lack goods or changes, and searches say so. */
export type Completeness = 'complete' | 'partial';

export interface IndexInfo {
  name: string;
  inService: boolean;
  /** Whether it is in service as a partial index. */
  isPartial: boolean;
}

/** A document as it really is, whoever wrote it. */
export interface StoredEntry {
  key: string;
  /** Absent when the document is not stored under the SKU that it claims to be. */
  id?: SkuId;
  /** Whether a search could find it. */
  isLive: boolean;
  spuId?: number;
  hotScore: number;
  /** The fields that a refresh with this entry would write otherwise. */
  differences: (entry: IndexEntry, dictionary: Dictionary) => string[];
}

/** The id that a document claims, if it is a SKU's and the document is stored under it. */
export function skuIdOf(key: string, claimed: unknown): SkuId | undefined {
  const id = Number(key);
  return Number.isSafeInteger(id) && id > 0 && String(id) === key && claimed === id ? id : undefined;
}

/** The indices themselves: writing, reading back and swapping them. */
export abstract class IndexStore {
  /**
   * Writes whole entries, also to an index of an older schema. One that an index already holds under a higher ticket is
   * left as it is. Gives those that the engine refuses for their content, and writes the rest.
   */
  abstract replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    ticket: number,
    dictionary: VersionedDictionary,
  ): Promise<Unindexable[]>;

  /** Keeps a number among the index's documents, so that it is backed up, restored and lost with them. It only grows. */
  abstract saveCheckpoint(index: string, checkpoint: number): Promise<void>;

  /** Zero if none was saved. */
  abstract checkpointOf(index: string): Promise<number>;

  /** Resolves when searches see everything that was written before. By default, of the index in service. */
  abstract makeVisible(index?: string): Promise<void>;

  /** In pages. An open end also takes in the documents that claim no id, or one that no SKU can have. */
  abstract entriesBetween(index: string, after?: SkuId, upTo?: SkuId): AsyncIterable<StoredEntry[]>;

  /** As written, visible or not. */
  abstract entriesAt(index: string, keys: readonly string[]): Promise<StoredEntry[]>;

  /** The same for those of these SKUs that the index has, without their terms. */
  abstract goodsAt(index: string, skuIds: readonly SkuId[]): Promise<IndexEntry[]>;

  /** Only for documents that no refresh wrote. */
  abstract remove(index: string, keys: readonly string[]): Promise<void>;

  abstract indices(): Promise<IndexInfo[]>;

  /** True once after the server has restarted or failed over, if it may then have dropped confirmed writes. */
  abstract mayHaveLostWrites(): Promise<boolean>;

  /** Gives the name of a new, empty index of this layout. */
  abstract create(number: number): Promise<string>;

  /** Searches move to it in one step. */
  abstract putInService(index: string, completeness: Completeness): Promise<void>;

  abstract drop(index: string): Promise<void>;
}
