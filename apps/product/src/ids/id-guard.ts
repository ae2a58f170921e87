import { Database, serverErrorNumber } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { log, withDeadline } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { createMissingTriggers } from './create-triggers';
import { renumberUnsafeRows } from './renumber-rows';
import { TABLES_WITH_SHOWN_IDS } from './safe-ids';

const RETRY_MS = 1000;
const RENUMBER_MS = 600_000;
/** No TRIGGER privilege, and no SUPER on a server that has a binlog and does not trust other accounts. */
const NOT_ALLOWED = new Set<number | undefined>([1142, 1227, 1419]);

/**
 * Makes the database refuse ids that the API cannot carry, and mends a table that already has some. It runs at every
 * start and is no migration, since a server may forbid triggers at first, and a restored dump may lack them.
 */
@Injectable()
export class IdGuard implements OnApplicationBootstrap {
  private isDone = false;

  constructor(
    private readonly database: Database,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Guarding ids', RETRY_MS, async () => {
      if (this.isDone) return false;
      for (const table of TABLES_WITH_SHOWN_IDS)
        await withDeadline(RENUMBER_MS, () => renumberUnsafeRows(this.database, table));
      await createMissingTriggers(this.database).catch(warnIfNotAllowed);
      this.isDone = true;
      return false;
    });
  }
}

function warnIfNotAllowed(error: unknown): void {
  if (!NOT_ALLOWED.has(serverErrorNumber(error))) throw error;
  log.warn(
    'The database will not refuse ids that are too large for the API, since this account may not create triggers. ' +
      'Grant it TRIGGER, set log_bin_trust_function_creators, and restart product.',
  );
}
