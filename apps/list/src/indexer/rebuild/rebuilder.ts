import type { AuditOutcome, SkuId } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { ProductClient } from '@huojia/platform/clients';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { IndexWriteFeed } from '../../engine/events/index-write-feed';
import { SCHEMA_VERSION } from '../../engine/fields';
import { IndexStore, schemaVersionOf } from '../../engine/index-store';
import {
  hasNewerSchema,
  IndexStateRepository,
  RebuildConflictError,
} from '../../engine/state/index-state.repository';
import { Auditor } from '../audit/auditor';
import { forEachSkuPage } from '../jobs/for-each-sku-page';
import { JobFailedError } from '../jobs/job-failed-error';
import { JobRunner, type JobContext } from '../jobs/job-runner';
import { IndexRefresher } from '../write/index-refresher';
import { IndexWriter } from '../write/index-writer';

const CONCURRENT_PAGES = 2;
/**
 * If the unindexable SKUs exceed both this number and the indexed ones, the engine is assumed to be at fault, and the
 * old index is kept.
 */
const MANY_UNINDEXABLE = 100;
/** Searches that began on the old index end within their deadline, so it is dropped only after this long. */
const DROP_DELAY_MS = 2000;

/** Builds a new index beside the live one, verifies it, and switches to it. After an interruption it resumes. */
@Injectable()
export class Rebuilder {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly writer: IndexWriter,
    private readonly auditor: Auditor,
    private readonly refresher: IndexRefresher,
    private readonly feed: IndexWriteFeed,
    runner: JobRunner,
  ) {
    runner.register('reindex', 'Rebuilding the index', (_job, context) => this.rebuild(context));
  }

  private async rebuild(context: JobContext): Promise<AuditOutcome> {
    const { index, filledUpTo } = await this.registerIndex();
    let outcome: AuditOutcome;
    try {
      await this.fill(index, filledUpTo, context);
      outcome = await this.verify(index, context);
    } catch (error) {
      const willResume =
        error instanceof DependencyUnavailableError ||
        error instanceof RebuildConflictError ||
        context.signal.aborted;
      // An index that is never resumed would double every write for nothing.
      if (!willResume) await this.abandon(index);
      throw error;
    }
    context.signal.throwIfAborted();
    await this.refresher.switchTo(index, 'complete');
    await this.state.promoteNextIndex(index);
    // The job is done whether or not this succeeds, and the next rebuild drops what is left.
    await this.dropUnused(DROP_DELAY_MS).catch(() => undefined);
    return outcome;
  }

  /**
   * The new index is registered before the scan. A change is then either committed before its page is read, or written
   * to the new index by the write path.
   */
  private async registerIndex(): Promise<{ index: string; filledUpTo: SkuId }> {
    const state = await this.state.takeVersion();
    const { version, previousVersion, liveIndex, nextIndex, filledUpTo } = state;
    await this.feed.publish([{ version, previousVersion, changes: [] }]);
    if (hasNewerSchema(state)) throw new DependencyUnavailableError('an instance of the newer release');
    const indices = await this.store.listIndices();
    const canResume =
      nextIndex !== null &&
      schemaVersionOf(nextIndex) === SCHEMA_VERSION &&
      indices.some(({ name }) => name === nextIndex);
    const index = canResume ? nextIndex : await this.store.createIndex(version);
    if (!canResume) await this.state.replaceNextIndex(nextIndex, index);
    // With no live index, searches use the new one while it fills. That is better than no index, and better than an
    // index that the database does not know, which gets no writes.
    if (!indices.some(({ name }) => name === liveIndex)) await this.refresher.switchTo(index, 'partial');
    return { index, filledUpTo: canResume ? filledUpTo : 0 };
  }

  private async fill(index: string, after: SkuId, { progress, signal }: JobContext): Promise<void> {
    const [total, remaining] = await Promise.all([this.catalogue.skuCount(), this.catalogue.skuCount(after)]);
    Object.assign(progress, { step: 'filling', done: total - remaining, total });
    const onProgress = (upTo: SkuId): Promise<void> => this.state.saveFillProgress(index, upTo);
    await forEachSkuPage(
      this.catalogue,
      { after, concurrency: CONCURRENT_PAGES, signal, onProgress },
      async (skuIds) => {
        await this.writer.indexSkus(skuIds, { onlyIndex: index });
        progress.done += skuIds.length;
      },
    );
  }

  private async verify(index: string, context: JobContext): Promise<AuditOutcome> {
    const outcome = await this.auditor.verify(index, context);
    const [drift] = outcome.examples;
    if (drift) {
      const { id: skuId, kind, fields } = drift;
      throw new JobFailedError(problem('indexJob.mismatch', { skuId, kind, fields }));
    }
    const [example] = outcome.unindexableExamples;
    if (example && outcome.unindexable > Math.max(MANY_UNINDEXABLE, outcome.checked))
      throw new JobFailedError(
        problem('indexJob.mostlyUnindexable', { skuId: example.id, detail: example.reason }),
      );
    return outcome;
  }

  /**
   * Drops the index of a failed rebuild, unless it is in service. In that case searches have no other index, so it is
   * kept up to date for the next attempt.
   */
  private async abandon(index: string): Promise<void> {
    if ((await this.store.listIndices()).some(({ name, inService }) => name === index && inService)) return;
    await this.state.replaceNextIndex(index, null);
    await this.dropUnused(0);
  }

  private async dropUnused(delayMs: number): Promise<void> {
    const indices = await this.store.listIndices();
    const { liveIndex, nextIndex } = await this.state.get();
    const unused = indices.filter(
      ({ name, inService }) => !inService && name !== liveIndex && name !== nextIndex,
    );
    if (unused.length > 0) await sleep(delayMs);
    for (const { name } of unused) await this.store.dropIndex(name);
  }
}
