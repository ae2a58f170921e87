import type { SkuId, Unindexable } from '@huojia/contracts';
import type { Dictionary } from '@huojia/search/text';
import { SCHEMA_VERSION } from './fields';
import type { IndexedGoods } from './indexed-goods';

export function newIndexName(prefix: string, number: number): string {
  return `${prefix}-v${SCHEMA_VERSION}-${number}`;
}

/** Reads the schema version from an index's name. It is 0 when there is no index. */
export function schemaVersionOf(index: string | null): number {
  return Number(/-v(\d+)-\d+$/.exec(index ?? '')?.[1] ?? 0);
}

export interface VersionedDictionary {
  dictionary: Dictionary;
  version: number;
}

export interface IndexEntry {
  id: SkuId;
  revision: number;
  /**
   * Null writes a tombstone. A real delete would make the engine forget the version, so that a late write could bring
   * the goods back.
   */
  goods: IndexedGoods | null;
}

/** The revision of a tombstone that hides a SKU which is on sale but cannot be indexed. */
export const UNINDEXABLE_REVISION = -1;

/** An index's checkpoint is kept in a tombstone with this id, which no SKU has. */
export const CHECKPOINT_ID = 0;

/** A partial index may lack goods or changes, so its results are marked as approximate. */
export type Completeness = 'complete' | 'partial';

export interface IndexInfo {
  name: string;
  /** Whether searches read this index. */
  inService: boolean;
  /** Whether it is in service as a partial index. */
  isPartial: boolean;
}

/** A document as the audit finds it, which anyone may have written or damaged. */
export interface StoredEntry {
  key: string;
  /** Absent when the document is not stored under the id of the SKU that it claims to be. */
  id?: SkuId;
  /** Whether a search could find it. */
  isLive: boolean;
  spuId?: number;
  hotScore: number;
  /** Returns the document as JSON, in the form that its store's `diff` reads. */
  serialise: () => string;
}

export interface DocumentComparison {
  /** From `StoredEntry.serialise`. */
  stored: string;
  entry: IndexEntry;
}

/** Returns the id that a document claims, if that is a valid SKU id and the document is stored under it. */
export function skuIdOf(key: string, claimed: unknown): SkuId | undefined {
  const id = Number(key);
  return Number.isSafeInteger(id) && id > 0 && String(id) === key && claimed === id ? id : undefined;
}

/** The port for managing indices: writing documents, reading them back, and switching the index in service. */
export abstract class IndexStore {
  /**
   * Writes whole documents under an external version, also to an index of an older schema. A document that an index
   * already holds with a higher version is left as it is. Returns the SKUs that the engine rejected for their content.
   */
  abstract replace(
    indices: readonly string[],
    entries: readonly IndexEntry[],
    version: number,
    dictionary: VersionedDictionary,
  ): Promise<Unindexable[]>;

  /** Stores a growing number among the index's documents, so that it is backed up, restored and lost with them. */
  abstract saveCheckpoint(index: string, checkpoint: number): Promise<void>;

  /** Returns 0 if no checkpoint was saved. */
  abstract getCheckpoint(index: string): Promise<number>;

  /** Makes all earlier writes searchable. By default it refreshes the index in service. */
  abstract refresh(index?: string): Promise<void>;

  /** Yields a range of ids in pages. A range with no end also includes the documents that have no valid SKU id. */
  abstract scan(index: string, after?: SkuId, upTo?: SkuId): AsyncIterable<StoredEntry[]>;

  /** Reads documents in real time, whether or not the index has been refreshed. */
  abstract getStored(index: string, keys: readonly string[]): Promise<StoredEntry[]>;

  /** Returns for each document the fields that would change if its entry were written over it. */
  abstract diff(comparisons: readonly DocumentComparison[], dictionary: Dictionary): Promise<string[][]>;

  /** Like `getStored`, but it reads only the revision and the goods. */
  abstract getEntries(index: string, skuIds: readonly SkuId[]): Promise<IndexEntry[]>;

  /** Only for documents that this service did not write. A SKU is removed with a tombstone. */
  abstract deleteDocuments(index: string, keys: readonly string[]): Promise<void>;

  abstract listIndices(): Promise<IndexInfo[]>;

  /** Returns true once after the server has restarted or failed over, if it may have lost acknowledged writes. */
  abstract mayHaveLostWrites(): Promise<boolean>;

  /** Whether the index must be rebuilt because it was made for an older server, and this one would rank it differently. */
  abstract predatesServerUpgrade(index: string): Promise<boolean>;

  /** Creates an empty index of the current schema, and returns its name. */
  abstract createIndex(number: number): Promise<string>;

  /** Moves searches to this index atomically. */
  abstract putInService(index: string, completeness: Completeness): Promise<void>;

  abstract dropIndex(index: string): Promise<void>;
}
