import type { DriftKind, SkuId, SkuSnapshot, Unindexable } from '@huojia/contracts';
import type { TextField } from '@huojia/search/text';
import { hash } from 'node:crypto';
import type { StoredEntry, VersionedDictionary } from '../../engine/index-store';
import type { IndexedHotScore } from '../hot-score/hot-score.repository';
import { findUnindexable } from '../write/unindexable';

/** The index fields that a change of the dictionary can alter. */
const DICTIONARY_FIELDS: readonly string[] = [
  'titleWords',
  'initials',
  'fittedTo',
  'concepts',
] satisfies TextField[];
/** The index fields that can change while the SKU itself does not. */
const LIST_OWNED_FIELDS: readonly string[] = [
  ...DICTIONARY_FIELDS,
  'hotScore',
  'goods',
  'packed',
  'standing',
];

export interface Difference {
  kind: DriftKind;
  key: string;
  /** Absent for a document that belongs to no SKU. */
  id?: SkuId;
  spuIds: number[];
  fields: string[];
  /** A hash of what the databases held, which shows later whether that has changed since. */
  sourceHash: string;
}

export interface ComparisonResult {
  /** Counts the goods on sale, and the documents that a search could find although they have no goods on sale. */
  checked: number;
  differences: Difference[];
}

/** Compares stored documents with what the write path would write now for one batch of SKUs. */
export class BatchComparison {
  readonly unindexable: Unindexable[];
  /** The SKUs for which no live document has been seen yet. */
  private readonly unseen: Map<SkuId, SkuSnapshot>;

  constructor(
    snapshots: readonly SkuSnapshot[],
    private readonly scores: ReadonlyMap<SkuId, IndexedHotScore>,
    private readonly dictionary: VersionedDictionary,
  ) {
    this.unindexable = findUnindexable(snapshots);
    this.unseen = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
  }

  /** Finds the stale and the extra documents in a page. */
  compare(page: readonly StoredEntry[]): ComparisonResult {
    return {
      checked: page.filter(({ isLive }) => isLive).length,
      differences: page.flatMap((stored) => this.compareOne(stored) ?? []),
    };
  }

  /** Call it after the last page. It finds the goods on sale that no page contained. */
  findMissing(): ComparisonResult {
    const differences: Difference[] = [];
    for (const snapshot of this.unseen.values()) {
      const { id, goods } = snapshot;
      if (!goods) continue;
      const sourceHash = this.hashSource(snapshot, []);
      differences.push({
        kind: 'missing',
        key: String(id),
        id,
        spuIds: [goods.spuId],
        fields: [],
        sourceHash,
      });
    }
    return { checked: differences.length, differences };
  }

  private compareOne(stored: StoredEntry): Difference | undefined {
    const { key, id, isLive } = stored;
    if (!isLive) return undefined;
    const snapshot = id === undefined ? undefined : this.unseen.get(id);
    const toDifference = (kind: DriftKind, fields: string[]): Difference => {
      const spuIds = [stored.spuId, snapshot?.goods?.spuId].filter((spuId) => spuId !== undefined);
      return { kind, key, id, spuIds, fields, sourceHash: this.hashSource(snapshot, fields) };
    };
    if (!snapshot?.goods) return toDifference('extra', []);
    this.unseen.delete(snapshot.id);

    // The index follows a hot score in steps, so any value that it has had since it was last indexed is right.
    const { score, lowest, highest } = this.scores.get(snapshot.id) ?? { score: 0, lowest: 0, highest: 0 };
    const hotScore = stored.hotScore >= lowest && stored.hotScore <= highest ? stored.hotScore : score;
    const fields = stored.diff(
      { ...snapshot, goods: { ...snapshot.goods, hotScore } },
      this.dictionary.dictionary,
    );
    return fields.length > 0 ? toDifference('stale', fields) : undefined;
  }

  /** The hot score and the dictionary are included only where a change to them could explain the whole difference. */
  private hashSource(snapshot: SkuSnapshot | undefined, fields: readonly string[]): string {
    const isExplainable = fields.length > 0 && fields.every((field) => LIST_OWNED_FIELDS.includes(field));
    const score = fields.includes('hotScore') && snapshot && this.scores.get(snapshot.id);
    const dictionaryVersion =
      fields.some((field) => DICTIONARY_FIELDS.includes(field)) && this.dictionary.version;
    return hash('sha1', JSON.stringify([snapshot, ...(isExplainable ? [score, dictionaryVersion] : [])]));
  }
}
