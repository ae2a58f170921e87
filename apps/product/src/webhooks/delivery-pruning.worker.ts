import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { DeliveriesRepository } from './deliveries.repository';

const PRUNE_MS = 10_000;
const ROWS_PER_STATEMENT = 1000;
const RETRY_DAYS = 3;
const KEEP_DELIVERED_DAYS = 7;
const KEEP_FAILED_DAYS = 30;

/** Gives up on deliveries that have been pending too long, and deletes the old part of the log, in small batches. */
@Injectable()
export class DeliveryPruningWorker {
  constructor(deliveries: DeliveriesRepository, workers: WorkerRegistry) {
    workers.register('Pruning webhook deliveries', PRUNE_MS, async () =>
      [
        await deliveries.failOlderThan(RETRY_DAYS, ROWS_PER_STATEMENT),
        await deliveries.deleteOlderThan('delivered', KEEP_DELIVERED_DAYS, ROWS_PER_STATEMENT),
        await deliveries.deleteOlderThan('failed', KEEP_FAILED_DAYS, ROWS_PER_STATEMENT),
      ].includes(ROWS_PER_STATEMENT),
    );
  }
}
