import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';
import { RevocationsRepository } from './revocations.repository';

/** How often to prune. It is also how long a revocation outlives its token, in case the instances' clocks differ. */
export const PRUNE_INTERVAL_MS = 600_000;

/** Deletes the revocations of tokens that have expired. */
@Injectable()
export class RevocationPruner {
  constructor(revocations: RevocationsRepository, workers: WorkerRegistry) {
    workers.register('Pruning revocations', PRUNE_INTERVAL_MS, () =>
      revocations.deleteExpiredBefore((Date.now() - PRUNE_INTERVAL_MS) / 1000),
    );
  }
}
