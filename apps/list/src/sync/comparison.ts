import type { DriftKind, SkuId, SkuSnapshot, Unindexable } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import type { TextField } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { LiveControls } from '../controls/live-controls';
import { IndexStore, type StoredEntry } from '../engine/index-store';
import { HotScoreRepository } from '../hot-score/hot-score.repository';
import { IndexStateRepository } from '../indexing/index-state.repository';
import { problemsIn } from '../indexing/unindexable';

/** All that a change of the dictionary can alter. */
const WORD_FIELDS: readonly string[] = ['titleWords', 'initials', 'fittedTo'] satisfies TextField[];
/** All that can change while the SKU does not. */
const MOVING_FIELDS: readonly string[] = [...WORD_FIELDS, 'hotScore', 'goods', 'packed', 'standing'];

export interface Difference {
  kind: DriftKind;
  key: string;
  /** Absent for a document that is no SKU's. */
  id?: SkuId;
  spuIds: number[];
  fields: string[];
  /** Of what the database held, to tell later whether it has changed since. */
  truth: string;
}

export interface Compared {
  /** Goods on sale, and documents that a search could find in their absence. */
  checked: number;
  differences: Difference[];
}

/** Compares documents with what a refresh would write now. It cannot tell drift from a change in flight. */
@Injectable()
export class Comparison {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly hotScores: HotScoreRepository,
    private readonly state: IndexStateRepository,
    private readonly controls: LiveControls,
    private readonly store: IndexStore,
  ) {}

  /** Reads the given SKUs. The answer judges pages of documents against them, and then names those that never came. */
  async against(skuIds: readonly SkuId[]): Promise<{
    judge: (page: readonly StoredEntry[]) => Compared;
    rest: () => Compared;
    unindexable: Unindexable[];
  }> {
    const [snapshots, scores, { dictionaryVersion }] = await Promise.all([
      this.catalogue.snapshots(skuIds),
      this.hotScores.of(skuIds),
      this.state.read(),
    ]);
    const { dictionary } = await this.controls.dictionaryAt(dictionaryVersion);
    const unseen = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
    // A score or the dictionary counts only where it could explain the whole difference.
    const digest = (snapshot: SkuSnapshot | undefined, fields: readonly string[] = []): string => {
      const isExplained = fields.length > 0 && fields.every((field) => MOVING_FIELDS.includes(field));
      const score = fields.includes('hotScore') && snapshot && scores.get(snapshot.id);
      const words = fields.some((field) => WORD_FIELDS.includes(field)) && dictionaryVersion;
      return hash('sha1', JSON.stringify([snapshot, ...(isExplained ? [score, words] : [])]));
    };

    const judgeOne = (stored: StoredEntry): Difference | undefined => {
      const { key, id, isLive } = stored;
      const snapshot = id === undefined ? undefined : unseen.get(id);
      const found = (kind: DriftKind, fields: string[] = []): Difference => {
        const spuIds = [stored.spuId, snapshot?.goods?.spuId].filter((spuId) => spuId !== undefined);
        return { kind, key, id, spuIds, fields, truth: digest(snapshot, fields) };
      };
      if (!snapshot?.goods) return isLive ? found('extra') : undefined;
      if (!isLive) return undefined;
      unseen.delete(snapshot.id);

      // The index follows a score in steps, so any value on the way is right.
      const { score, indexedScore } = scores.get(snapshot.id) ?? { score: 0, indexedScore: 0 };
      const hotScore = stored.hotScore >= indexedScore && stored.hotScore <= score ? stored.hotScore : score;
      const fields = stored.differences({ ...snapshot, goods: { ...snapshot.goods, hotScore } }, dictionary);
      return fields.length > 0 ? found('stale', fields) : undefined;
    };

    return {
      unindexable: problemsIn(snapshots),
      judge: (page) => ({
        checked: page.filter(({ isLive }) => isLive).length,
        differences: page.map(judgeOne).filter((difference) => difference !== undefined),
      }),
      rest: () => {
        const differences = [...unseen.values()].flatMap((snapshot): Difference[] => {
          const { id, goods } = snapshot;
          return goods
            ? [
                {
                  kind: 'missing',
                  key: String(id),
                  id,
                  spuIds: [goods.spuId],
                  fields: [],
                  truth: digest(snapshot),
                },
              ]
            : [];
        });
        return { checked: differences.length, differences };
      },
    };
  }

  /** Those that still differ, although the database has not changed them since. At most a batch. */
  async persisting(index: string, earlier: readonly Difference[]): Promise<Difference[]> {
    // The index first. Read second, it could hold a change that the database's answer does not show yet.
    const stored = await this.store.entriesAt(index, [...new Set(earlier.map(({ key }) => key))]);
    const { judge, rest } = await this.against(earlier.flatMap(({ id }) => id ?? []));
    const known = new Set(earlier.map(({ key, truth }) => `${key} ${truth}`));
    return [...judge(stored).differences, ...rest().differences].filter(({ key, truth }) =>
      known.has(`${key} ${truth}`),
    );
  }
}
