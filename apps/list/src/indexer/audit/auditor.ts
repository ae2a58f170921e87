import { MAX_BATCH_SKUS, type AuditOutcome, type SkuId, type Unindexable } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit';
import { toUnindexable } from '../../engine/error-details';
import { IndexWriteFeed } from '../../engine/events/index-write-feed';
import { SCHEMA_VERSION } from '../../engine/fields';
import { IndexStore, schemaVersionOf, UNINDEXABLE_REVISION } from '../../engine/index-store';
import { IndexStateRepository } from '../../engine/state/index-state.repository';
import { forEachSkuPage } from '../jobs/for-each-sku-page';
import { JobRunner, type JobContext } from '../jobs/job-runner';
import { IndexWriter } from '../write/index-writer';
import type { ComparisonResult, Difference } from './batch-comparison';
import { IndexComparer } from './index-comparer';
import { PipelineWaiter } from './pipeline-waiter';

/** Differences are resolved whenever this many have been collected, which bounds memory. */
const MAX_SUSPECTS = 50_000;
const MAX_EXAMPLES = 100;
/** Several ranges are compared at once, so that this process, product and the engine all have work. */
const CONCURRENT_RANGES = 3;
/**
 * One attempt is not enough. If a SKU's child row is changed during an attempt and then changed back, the SKU looks
 * unchanged, and the difference would count as drift.
 */
const REPAIR_ATTEMPTS = 3;

/** Compares every document of an index with the catalogue, one range of ids at a time, and repairs what differs. */
@Injectable()
export class Auditor {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly comparer: IndexComparer,
    private readonly pipeline: PipelineWaiter,
    private readonly writer: IndexWriter,
    private readonly feed: IndexWriteFeed,
    runner: JobRunner,
  ) {
    runner.register('audit', 'Auditing', ({ repair }, context) => this.auditLiveIndex(repair, context));
  }

  /** Checks a newly built index. Its differences are simply written again, and count only if that does not fix them. */
  verify(index: string, context: JobContext): Promise<AuditOutcome> {
    return this.scan(index, context, async (suspects, outcome) => {
      for (const batch of chunk(suspects, MAX_BATCH_SKUS)) {
        let remaining = batch;
        for (let attempt = 0; attempt < REPAIR_ATTEMPTS && remaining.length > 0; attempt++)
          remaining = await this.excludeUnindexable(index, await this.repair(index, remaining), outcome);
        recordDrift(outcome, remaining);
      }
    });
  }

  private async auditLiveIndex(shouldRepair: boolean, context: JobContext): Promise<AuditOutcome> {
    const { liveIndex } = await this.state.get();
    if (!liveIndex || schemaVersionOf(liveIndex) !== SCHEMA_VERSION)
      throw new DependencyUnavailableError('the index, which is being rebuilt,');
    return this.scan(liveIndex, context, async (suspects, outcome) => {
      // A difference is drift only if it outlasts every change that was still on its way to the index.
      outcome.stalled ??= await this.pipeline.waitUntilDrained(context.signal);
      for (const batch of chunk(suspects, MAX_BATCH_SKUS)) {
        const persisting = await this.comparer.findPersisting(liveIndex, batch);
        const drift = await this.excludeUnindexable(liveIndex, persisting, outcome);
        recordDrift(outcome, drift);
        if (!shouldRepair || drift.length === 0) continue;
        await this.invalidateItemPages(drift);
        const remaining = await this.repair(liveIndex, drift);
        outcome.repaired += drift.length - remaining.length;
      }
    });
  }

  /** Item pages may be as stale as these documents were, so product is asked to publish the goods as changed. */
  private async invalidateItemPages(drift: readonly Difference[]): Promise<void> {
    const validSpuIds = uniq(drift.flatMap(({ spuIds }) => spuIds)).filter(
      (id) => Number.isSafeInteger(id) && id > 0,
    );
    const [firstBatch = [], ...otherBatches] = chunk(validSpuIds, MAX_BATCH_SKUS);
    await this.catalogue.markChanged({ skuIds: skuIdsOf(drift), spuIds: firstBatch });
    for (const spuIds of otherBatches) await this.catalogue.markChanged({ skuIds: [], spuIds });
  }

  /** Goods that the engine has rejected are not drift. They are written again, because only that reveals the reason. */
  private async excludeUnindexable(
    index: string,
    differences: Difference[],
    outcome: AuditOutcome,
  ): Promise<Difference[]> {
    const missing = skuIdsOf(differences.filter(({ kind }) => kind === 'missing'));
    if (missing.length === 0) return differences;
    const entries = await this.store.getEntries(index, missing);
    const hiddenIds = entries.filter(({ revision }) => revision === UNINDEXABLE_REVISION).map(({ id }) => id);
    const { unindexable } = await this.writer.indexSkus(hiddenIds, { onlyIndex: index });
    recordUnindexable(outcome, unindexable);
    outcome.checked -= unindexable.length;
    const rejected = new Set(unindexable.map(({ id }) => id));
    return differences.filter(({ key }) => !rejected.has(key));
  }

  /** Returns the differences that remain afterwards. */
  private async repair(index: string, differences: readonly Difference[]): Promise<Difference[]> {
    const foreignKeys = differences.filter(({ id }) => id === undefined).map(({ key }) => key);
    await this.store.deleteDocuments(index, foreignKeys);
    await this.writer.indexSkus(skuIdsOf(differences), { onlyIndex: index });
    await this.store.refresh(index);
    await this.feed.publishBarrier();
    return this.comparer.findPersisting(index, differences);
  }

  /** @param resolve decides which of the suspected differences are real, and records those in the outcome */
  private async scan(
    index: string,
    { signal, progress }: JobContext,
    resolve: (suspects: Difference[], outcome: AuditOutcome) => Promise<void>,
  ): Promise<AuditOutcome> {
    const outcome: AuditOutcome = {
      checked: 0,
      missing: 0,
      stale: 0,
      extra: 0,
      repaired: 0,
      examples: [],
      unindexable: 0,
      unindexableExamples: [],
      stalled: null,
    };
    const suspects: Difference[] = [];
    const collect = async ({ checked, differences }: ComparisonResult): Promise<void> => {
      outcome.checked += checked;
      suspects.push(...differences);
      if (suspects.length >= MAX_SUSPECTS) await resolve(suspects.splice(0), outcome);
    };

    Object.assign(progress, { step: 'comparing', done: 0, total: await this.catalogue.skuCount() });
    await this.store.refresh(index);
    await forEachSkuPage(
      this.catalogue,
      { after: 0, concurrency: CONCURRENT_RANGES, signal },
      async (skuIds, after) => {
        // The catalogue is read while the index is. A failure is thrown where the comparison is awaited.
        const loading = this.comparer.load(skuIds);
        loading.catch(() => undefined);
        // The last page of ids is empty, so its range has no end.
        for await (const page of this.store.scan(index, after || undefined, skuIds.at(-1)))
          await collect(await (await loading).compare(page));
        const comparison = await loading;
        await collect(comparison.findMissing());
        recordUnindexable(outcome, comparison.unindexable);
        progress.done += skuIds.length;
      },
    );
    if (suspects.length > 0) await resolve(suspects, outcome);
    const reason = problem('searchIndex.idOutOfRange', { max: Number.MAX_SAFE_INTEGER });
    const outOfRange = (await this.catalogue.outOfRangeSkuIds()).map((id) => toUnindexable(id, reason));
    recordUnindexable(outcome, outOfRange);
    return outcome;
  }
}

const skuIdsOf = (differences: readonly Difference[]): SkuId[] => differences.flatMap(({ id }) => id ?? []);

function recordUnindexable(outcome: AuditOutcome, skus: readonly Unindexable[]): void {
  outcome.unindexable += skus.length;
  outcome.unindexableExamples.push(...skus.slice(0, MAX_EXAMPLES - outcome.unindexableExamples.length));
}

function recordDrift(outcome: AuditOutcome, drift: readonly Difference[]): void {
  for (const { kind, key, fields } of drift) {
    outcome[kind] += 1;
    if (outcome.examples.length < MAX_EXAMPLES) outcome.examples.push({ kind, id: key, fields });
  }
}
