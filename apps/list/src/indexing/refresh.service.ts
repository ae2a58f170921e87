import type { SkuId } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { LiveControls } from '../controls/live-controls';
import { IndexStore, LAYOUT, layoutOf, type IndexEntry } from '../engine/index-store';
import { HotScoreRepository } from '../hot-score/hot-score.repository';
import { changesBetween } from '../search-cache/index-write';
import { SearchCache } from '../search-cache/search-cache';
import { HandoverRepository } from './handover.repository';
import { IndexStateRepository, isSuperseded } from './index-state.repository';
import { problemsIn, writeHidingUnindexable, type Written } from './unindexable';
import { Visibility } from './visibility';

/** A refresh of more than this is bulk work, whoever asks for it. */
const MAX_EDIT_SKUS = 250;
/** Telling the search cache just what has changed costs a read, which a rush of edits cannot spare. */
const MAX_COMPARED = { edits: 8, canWait: 100 };

const written = new Counter({
  name: 'huojia_index_writes_total',
  help: 'Documents sent to the search engine',
});

interface RefreshOptions {
  /** The one index to write, if it is still among the ticket's. */
  only?: string;
  /** Cached searches may go on showing the old goods for the rest of their first second. */
  canWait?: boolean;
}

/** The one write path into the index. Whatever order refreshes finish in, the last commit wins. */
@Injectable()
export class RefreshService {
  constructor(
    private readonly state: IndexStateRepository,
    private readonly catalogue: ProductClient,
    private readonly hotScores: HotScoreRepository,
    private readonly controls: LiveControls,
    private readonly store: IndexStore,
    private readonly visibility: Visibility,
    private readonly searches: SearchCache,
    private readonly handover: HandoverRepository,
  ) {}

  async refresh(skuIds: readonly SkuId[], { only, canWait }: RefreshOptions = {}): Promise<Written> {
    if (skuIds.length === 0) return { entries: [], unindexable: [] };
    // Taken before the read, so that the highest ticket has always seen the last commit.
    const state = await this.state.takeTicket();
    const { ticket, previousTicket, liveIndex, nextIndex, dictionaryVersion } = state;
    if (isSuperseded(state)) await this.handover.add(skuIds, ticket);
    // With none to write, a rebuild is about to start, and will read these SKUs itself.
    const indices = [liveIndex, nextIndex]
      .filter((index) => index !== null)
      .filter((index) => layoutOf(index) <= LAYOUT && index === (only ?? index));

    // In an index of another layout, the write changes the terms too, which a comparison of the goods would miss.
    const isCompared =
      only === undefined &&
      liveIndex !== null &&
      layoutOf(liveIndex) === LAYOUT &&
      skuIds.length <= MAX_COMPARED[canWait ? 'canWait' : 'edits'];
    const readAfter = this.searches.finishedTicket;
    const [snapshots, scores, stored] = await Promise.all([
      this.catalogue.snapshots(skuIds),
      this.hotScores.of(skuIds),
      isCompared ? this.store.goodsAt(liveIndex, skuIds) : undefined,
    ]);
    const snapshotOf = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
    const wanted = skuIds.map((id): IndexEntry => {
      // A SKU that is gone has no update time. Like one, a ticket is a time in microseconds.
      const { revision, goods } = snapshotOf.get(id) ?? { revision: ticket, goods: null };
      return { id, revision, goods: goods && { ...goods, hotScore: scores.get(id)?.score ?? 0 } };
    });
    const dictionary = await this.controls.dictionaryAt(dictionaryVersion);
    const { entries, unindexable } = await writeHidingUnindexable(problemsIn(snapshots), wanted, (batch) =>
      this.store.replace(indices, batch, ticket, dictionary),
    );
    if (only === undefined || only === liveIndex || !liveIndex) {
      const changes = stored && changesBetween(stored, entries);
      const lane = skuIds.length > MAX_EDIT_SKUS ? 'bulk' : 'edit';
      this.visibility.noteWritten(lane, {
        ticket,
        previousTicket,
        changes,
        compared: changes && { skuIds, readAfter },
        canWait,
      });
    } else await this.searches.announce([{ ticket, previousTicket, changes: [] }]);
    written.inc(entries.length * indices.length);
    return { entries, unindexable };
  }
}
