import type { AuditOutcome } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { IndexStore, LAYOUT, layoutOf } from '../engine/index-store';
import { IndexStateRepository, isSuperseded, Overtaken } from '../indexing/index-state.repository';
import { RefreshService } from '../indexing/refresh.service';
import { Visibility } from '../indexing/visibility';
import { SearchCache } from '../search-cache/search-cache';
import { Auditor, type Running } from './auditor';
import { skuPages } from './sku-pages';

const PAGES_AT_ONCE = 2;
/** More than this, and most of the shop, points to the engine and not to bad rows. The old index is then the better one. */
const MANY_UNINDEXABLE = 100;
/** Searches that began on the old index end within their deadline. */
const LAST_SEARCHES_MS = 2000;

/** Builds a new index beside the live one, and swaps them once it is verified. Interrupted, it goes on where it was. */
@Injectable()
export class Rebuilder {
  constructor(
    private readonly catalogue: ProductClient,
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
    private readonly index: RefreshService,
    private readonly auditor: Auditor,
    private readonly visibility: Visibility,
    private readonly searches: SearchCache,
  ) {}

  async rebuild(running: Running): Promise<AuditOutcome> {
    const { index, filledUpTo } = await this.registerIndex();
    const outcome = await this.fillAndVerify(index, filledUpTo, running).catch(async (error: unknown) => {
      // Unless it can be taken up again, it would double every write for nothing.
      if (
        !(error instanceof DependencyUnavailableError || error instanceof Overtaken) &&
        !running.signal.aborted
      )
        await this.giveUp(index);
      throw error;
    });
    running.signal.throwIfAborted();
    await this.visibility.switchTo(index, 'complete');
    await this.state.promote(index);
    // The job is done whether or not this works, and the next rebuild drops what is left.
    await this.dropUnused(LAST_SEARCHES_MS).catch(() => undefined);
    return outcome;
  }

  /** Registered before the scan: a change is then either committed before its page is read, or written by its own refresh. */
  private async registerIndex(): Promise<{ index: string; filledUpTo: number }> {
    const state = await this.state.takeTicket();
    const { ticket, previousTicket, liveIndex, nextIndex, filledUpTo } = state;
    await this.searches.announce([{ ticket, previousTicket, changes: [] }]);
    if (isSuperseded(state)) throw new DependencyUnavailableError('a copy of the newer release');
    const indices = await this.store.indices();
    const resumable =
      nextIndex !== null && layoutOf(nextIndex) === LAYOUT && indices.some(({ name }) => name === nextIndex);
    const index = resumable ? nextIndex : await this.store.create(ticket);
    if (!resumable) await this.state.replaceNext(nextIndex, index);
    // Part of the shop is better than none, and than an index that this database does not know and nobody writes.
    if (!indices.some(({ name }) => name === liveIndex)) await this.visibility.switchTo(index, 'partial');
    return { index, filledUpTo: resumable ? filledUpTo : 0 };
  }

  private async fillAndVerify(index: string, from: number, running: Running): Promise<AuditOutcome> {
    const { progress, signal } = running;
    const [total, left] = await Promise.all([this.catalogue.skuCount(), this.catalogue.skuCount(from)]);
    Object.assign(progress, { step: 'filling', done: total - left, total });
    const fill = async (skuIds: number[]): Promise<void> => {
      await this.index.refresh(skuIds, { only: index });
      progress.done += skuIds.length;
    };
    await skuPages(this.catalogue, from, PAGES_AT_ONCE, signal, fill, (upTo) =>
      this.state.advanceFill(index, upTo),
    );

    const outcome = await this.auditor.verify(index, running);
    const [wrong] = outcome.examples;
    if (wrong) {
      const where = wrong.fields.length > 0 ? ` in ${wrong.fields.join(', ')}` : '';
      throw new Error(`The new index does not match the database: SKU ${wrong.id} is ${wrong.kind}${where}.`);
    }
    const [example] = outcome.unindexableExamples;
    if (example && outcome.unindexable > Math.max(MANY_UNINDEXABLE, outcome.checked)) {
      throw new Error(`Most goods cannot be indexed, such as SKU ${example.id}: ${example.reason}.`);
    }
    return outcome;
  }

  /** An index in service is all that there is to search, so it is kept up to date and tried again. */
  private async giveUp(index: string): Promise<void> {
    if ((await this.store.indices()).some(({ name, inService }) => name === index && inService)) return;
    await this.state.replaceNext(index, null);
    await this.dropUnused(0);
  }

  private async dropUnused(afterMs: number): Promise<void> {
    const indices = await this.store.indices();
    const { liveIndex, nextIndex } = await this.state.read();
    const unused = indices.filter(
      ({ name, inService }) => !inService && name !== liveIndex && name !== nextIndex,
    );
    if (unused.length > 0) await sleep(afterMs);
    for (const { name } of unused) await this.store.drop(name);
  }
}
