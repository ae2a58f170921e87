import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit';
import { cpus } from 'node:os';

const SEARCH_PATH = /^\/(api\/list(\/suggest)?($|\?)|1\/indexes\/)/;
/** For this long after a search, more are expected. */
const SHOPPING_MS = 3000;
/** The kernel counts idle time in ticks of 10 ms, so a shorter period would say little. */
const MIN_SAMPLE_MS = 50;
/** A batch of an import keeps one core busy, and a search must find part of another free. */
const MIN_IDLE_CORES = 1.3;

/** Tells an import when to pause: while shoppers are searching, and this machine has no core to spare. */
@Injectable()
export class ShopperLoad {
  private searchedAt = -Infinity;
  private sample = { takenAt: -Infinity, idleMs: 0 };
  private idleCores = 0;

  recordRequest(path = ''): void {
    if (SEARCH_PATH.test(path)) this.searchedAt = performance.now();
  }

  /** The idle cores are the average since the previous call. */
  shouldPause(): boolean {
    const now = performance.now();
    if (now - this.searchedAt > SHOPPING_MS) return false;
    const { takenAt, idleMs } = this.sample;
    if (now - takenAt >= MIN_SAMPLE_MS) {
      this.sample = { takenAt: now, idleMs: sumBy(cpus(), ({ times }) => times.idle) };
      // An older sample says nothing about the import, so the caller pauses once, and asks again.
      this.idleCores = now - takenAt > SHOPPING_MS ? 0 : (this.sample.idleMs - idleMs) / (now - takenAt);
    }
    return this.idleCores < MIN_IDLE_CORES;
  }
}
