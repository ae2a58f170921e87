import { WorkerRegistry } from '@huojia/platform/nest';
import { tokenise } from '@huojia/search/text';
import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit';
import { IndexWriteFeed } from '../../engine/events/index-write-feed';
import { IndexStore } from '../../engine/index-store';
import { SearchEngine, type DictionaryRequirement } from '../../engine/search-engine';
import type { DictionaryChangeEntity } from '../../merchandising/dictionary-change.entity';
import { DictionaryChangeRepository } from '../../merchandising/dictionary-change.repository';
import { IndexWriter } from '../write/index-writer';

const POLL_MS = 1000;
const CHANGES_PER_BATCH = 200;
/**
 * The delay before a change is checked again. It is longer than any write can take from taking its version to reaching
 * the index.
 */
const RECHECK_SECONDS = 150;

/**
 * Reindexes just the goods that a change to the dictionary affects: those that contain its word, or are SKUs of its
 * product. Each change is checked again later, because a write that began with the old dictionary may add such goods
 * after the first pass.
 */
@Injectable()
export class DictionaryChangeWorker {
  constructor(
    private readonly changes: DictionaryChangeRepository,
    private readonly engine: SearchEngine,
    private readonly store: IndexStore,
    private readonly writer: IndexWriter,
    private readonly feed: IndexWriteFeed,
    workers: WorkerRegistry,
  ) {
    workers.register('Applying dictionary changes', POLL_MS, () => this.applyBatch());
  }

  private async applyBatch(): Promise<boolean> {
    const changes = await this.changes.findDue(RECHECK_SECONDS, CHANGES_PER_BATCH);
    if (changes.length === 0) return false;

    await this.store.refresh();
    const skuIds = await this.engine.findOutdatedAnalyses(changes.map(toRequirement));
    if (skuIds.length > 0) await this.writer.indexSkus(skuIds);
    else await this.finish(changes);
    return true;
  }

  private async finish(changes: readonly DictionaryChangeEntity[]): Promise<void> {
    // A price edit may have reanalysed goods with the new dictionary, while its event named only the price.
    await this.feed.publishBarrier();
    const [firstPass, rechecked] = partition(changes, ({ appliedAt }) => appliedAt === null);
    await this.changes.delete(rechecked.map(({ id }) => id));
    await this.changes.markApplied(firstPass.map(({ id }) => id));
  }
}

function toRequirement({ word, spuId, version }: DictionaryChangeEntity): DictionaryRequirement {
  if (spuId !== null) return { spuId, version };
  return { condition: { phrase: tokenise(word ?? '').map(({ term }) => term) }, version };
}
