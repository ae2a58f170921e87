import type { SkuId } from '@huojia/model';
import type { Dictionary } from '@huojia/text';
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
  /** Writes whole entries. One that an index already holds under a higher ticket is left as it is. */
  abstract replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    ticket: number,
    dictionary: VersionedDictionary,
  ): Promise<void>;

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

  abstract indices(): Promise<{ name: string; inService: boolean }[]>;

  /** True once after the server has restarted or failed over, if it may then have dropped confirmed writes. */
  abstract mayHaveLostWrites(): Promise<boolean>;

  /** Gives the name of a new, empty index of this layout. */
  abstract create(number: number): Promise<string>;

  /** Searches move to it in one step. */
  abstract putInService(index: string): Promise<void>;

  abstract drop(index: string): Promise<void>;
}
