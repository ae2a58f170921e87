import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { PriceSchedulesRepository } from './price-schedules.repository';

const POLL_MS = 60_000;
/** This is longer than an import can be undone, since an undo compares a SKU's offer with the imported one. */
const KEPT_DAYS = 90;

/** Removes deleted schedules and those that ended long ago, because each read of a SKU passes over all of its prices. */
@Injectable()
export class SchedulePruningWorker {
  constructor(
    private readonly schedules: PriceSchedulesRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Pruning price schedules', POLL_MS, () => this.pruneBatch());
  }

  /** Returns whether there may be more to prune. */
  async pruneBatch(): Promise<boolean> {
    const id = await this.schedules.findPrunableId(KEPT_DAYS);
    if (id !== undefined) await this.schedules.pruneBatch(id);
    return id !== undefined;
  }
}
