import { MAX_BATCH_SKUS, type AuditOutcome, type SkuId, type Unindexable } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { chunk, uniq } from 'es-toolkit';
import { IndexStore, LAYOUT, layoutOf, UNINDEXABLE } from '../engine/index-store';
import { IndexStateRepository } from '../indexing/index-state.repository';
import { RefreshService } from '../indexing/refresh.service';
import { SearchCache } from '../search-cache/search-cache';
import { ChangesInFlight } from './changes-in-flight';
import { Comparison, type Compared, type Difference } from './comparison';
import type { Progress } from './jobs.repository';
import { skuPages } from './sku-pages';

/** Differences are dealt with whenever this many have gathered, which bounds memory. */
const MAX_SUSPECTS = 50_000;
const MAX_EXAMPLES = 100;
/** Ranges compared side by side, so that this process, product and the engine all have work. */
const RANGES_AT_ONCE = 3;
/** A child row that is changed and changed back around one try looks as if it had never changed. */
const REPAIR_TRIES = 3;

export interface Running {
  signal: AbortSignal;
  progress: Progress;
}

/** Compares every document of an index with the database, a range of ids at a time. */
@Injectable()
export class Auditor {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly comparison: Comparison,
    private readonly inFlight: ChangesInFlight,
    private readonly index: RefreshService,
    private readonly searches: SearchCache,
  ) {}

  async auditLive(repair: boolean, running: Running): Promise<AuditOutcome> {
    const { liveIndex } = await this.state.read();
    if (!liveIndex || layoutOf(liveIndex) !== LAYOUT)
      throw new DependencyUnavailableError('the index, which is being rebuilt,');
    return this.scan(liveIndex, running, async (suspects, outcome) => {
      // A difference is drift only if it outlasts every change that was on its way.
      outcome.stalled ??= await this.inFlight.untilLanded(running.signal);
      for (const batch of chunk(suspects, MAX_BATCH_SKUS)) {
        const persisting = await this.comparison.persisting(liveIndex, batch);
        const drift = await this.withoutRefused(liveIndex, persisting, outcome);
        note(outcome, drift);
        if (!repair || drift.length === 0) continue;
        // Item pages may be as stale as these documents were.
        const spuPages = chunk(uniq(drift.flatMap(({ spuIds }) => spuIds)).filter(isId), MAX_BATCH_SKUS);
        await this.catalogue.markChanged({ skuIds: idsOf(drift), spuIds: spuPages[0] ?? [] });
        for (const spuIds of spuPages.slice(1)) await this.catalogue.markChanged({ skuIds: [], spuIds });
        const left = await this.repair(liveIndex, drift);
        outcome.repaired += drift.length - left.length;
      }
    });
  }

  /** For an index not yet in service. Its differences are simply written again, and count only if that does not help. */
  verify(index: string, running: Running): Promise<AuditOutcome> {
    return this.scan(index, running, async (suspects, outcome) => {
      for (let wrong of chunk(suspects, MAX_BATCH_SKUS)) {
        for (let tries = 0; tries < REPAIR_TRIES && wrong.length > 0; tries++)
          wrong = await this.withoutRefused(index, await this.repair(index, wrong), outcome);
        note(outcome, wrong);
      }
    });
  }

  /** Goods that the engine has refused are not drift. Only another try can learn the reason. */
  private async withoutRefused(
    index: string,
    differences: Difference[],
    outcome: AuditOutcome,
  ): Promise<Difference[]> {
    const missing = idsOf(differences.filter(({ kind }) => kind === 'missing'));
    if (missing.length === 0) return differences;
    const hidden = (await this.store.goodsAt(index, missing)).filter(
      ({ revision }) => revision === UNINDEXABLE,
    );
    const { unindexable } = await this.index.refresh(
      hidden.map(({ id }) => id),
      { only: index },
    );
    noteUnindexable(outcome, unindexable);
    outcome.checked -= unindexable.length;
    const refused = new Set(unindexable.map(({ id }) => id));
    return differences.filter(({ key }) => !refused.has(key));
  }

  /** Gives what is still wrong afterwards. */
  private async repair(index: string, differences: readonly Difference[]): Promise<Difference[]> {
    await this.store.remove(
      index,
      differences.filter(({ id }) => id === undefined).map(({ key }) => key),
    );
    await this.index.refresh(idsOf(differences), { only: index });
    await this.store.makeVisible(index);
    await this.searches.clear();
    return this.comparison.persisting(index, differences);
  }

  private async scan(
    index: string,
    { signal, progress }: Running,
    settle: (suspects: Difference[], outcome: AuditOutcome) => Promise<void>,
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
    const take = async ({ checked, differences }: Compared): Promise<void> => {
      outcome.checked += checked;
      suspects.push(...differences);
      if (suspects.length >= MAX_SUSPECTS) await settle(suspects.splice(0), outcome);
    };

    Object.assign(progress, { step: 'comparing', done: 0, total: await this.catalogue.skuCount() });
    await this.store.makeVisible(index);
    await skuPages(this.catalogue, 0, RANGES_AT_ONCE, signal, async (skuIds, after) => {
      const judging = this.comparison.against(skuIds);
      judging.catch(() => undefined);
      // The last page is empty, and its range has no end.
      for await (const page of this.store.entriesBetween(index, after || undefined, skuIds.at(-1))) {
        await take((await judging).judge(page));
      }
      await take((await judging).rest());
      noteUnindexable(outcome, (await judging).unindexable);
      progress.done += skuIds.length;
    });
    if (suspects.length > 0) await settle(suspects, outcome);
    const reason = `its id is not between 1 and ${Number.MAX_SAFE_INTEGER}`;
    noteUnindexable(
      outcome,
      (await this.catalogue.outOfRangeSkuIds()).map((id) => ({ id, reason })),
    );
    return outcome;
  }
}

const idsOf = (differences: readonly Difference[]): SkuId[] => differences.flatMap(({ id }) => id ?? []);

const isId = (id: number): boolean => Number.isSafeInteger(id) && id > 0;

function noteUnindexable(outcome: AuditOutcome, skus: readonly Unindexable[]): void {
  outcome.unindexable += skus.length;
  outcome.unindexableExamples.push(...skus.slice(0, MAX_EXAMPLES - outcome.unindexableExamples.length));
}

function note(outcome: AuditOutcome, drift: readonly Difference[]): void {
  for (const { kind, key, fields } of drift) {
    outcome[kind] += 1;
    if (outcome.examples.length < MAX_EXAMPLES) outcome.examples.push({ kind, id: key, fields });
  }
}
