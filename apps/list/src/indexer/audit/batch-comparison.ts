import type { DriftKind, SkuId, SkuSnapshot, Unindexable } from '@huojia/contracts';
import type { TextField } from '@huojia/search/text';
import { hash } from 'node:crypto';
import type { IndexEntry, IndexStore, StoredEntry, VersionedDictionary } from '../../engine/index-store';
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

/** A live document with its SKU, if it has one, and with the entry that should have made it, if that SKU is on sale. */
interface Pair {
  stored: StoredEntry;
  snapshot?: SkuSnapshot;
  entry?: IndexEntry;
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
    private readonly store: IndexStore,
  ) {
    this.unindexable = findUnindexable(snapshots);
    this.unseen = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
  }

  /** Finds the stale and the extra documents in a page. */
  async compare(page: readonly StoredEntry[]): Promise<ComparisonResult> {
    const live = page.filter(({ isLive }) => isLive).map((stored) => this.pairWithSku(stored));
    const onSale = live.filter((pair): pair is Required<Pair> => pair.entry !== undefined);
    const diffs = await this.store.diff(
      onSale.map(({ stored, entry }) => ({ stored: stored.serialise(), entry })),
      this.dictionary.dictionary,
    );
    const fieldsByPair = new Map<Pair, string[] | undefined>(
      onSale.map((pair, index) => [pair, diffs[index]]),
    );
    const differences = live.flatMap((pair) => {
      if (!pair.entry) return this.toDifference('extra', pair, []);
      const fields = fieldsByPair.get(pair) ?? [];
      return fields.length > 0 ? this.toDifference('stale', pair, fields) : [];
    });
    return { checked: live.length, differences };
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

  private pairWithSku(stored: StoredEntry): Pair {
    const snapshot = stored.id === undefined ? undefined : this.unseen.get(stored.id);
    if (!snapshot?.goods) return { stored, snapshot };
    this.unseen.delete(snapshot.id);

    // The index follows a hot score in steps, so any value that it has had since it was last indexed is right.
    const { score, lowest, highest } = this.scores.get(snapshot.id) ?? { score: 0, lowest: 0, highest: 0 };
    const hotScore = stored.hotScore >= lowest && stored.hotScore <= highest ? stored.hotScore : score;
    return { stored, snapshot, entry: { ...snapshot, goods: { ...snapshot.goods, hotScore } } };
  }

  private toDifference(kind: DriftKind, { stored, snapshot }: Pair, fields: string[]): Difference {
    const spuIds = [stored.spuId, snapshot?.goods?.spuId].filter((spuId) => spuId !== undefined);
    return {
      kind,
      key: stored.key,
      id: stored.id,
      spuIds,
      fields,
      sourceHash: this.hashSource(snapshot, fields),
    };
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
