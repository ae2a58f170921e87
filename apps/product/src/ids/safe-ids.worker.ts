import { Database, serverErrorNumber } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { log, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { WriteLockRepository } from '../database/write-lock.repository';
import { SafeIdsRepository } from './safe-ids.repository';

const RETRY_MS = 1000;
const RENUMBER_TIMEOUT_MS = 600_000;
/**
 * MySQL's errors when the account lacks the TRIGGER privilege, or lacks SUPER on a server that has a binlog and has
 * `log_bin_trust_function_creators` off.
 */
const PRIVILEGE_ERRORS = new Set<number | undefined>([1142, 1227, 1419]);

/** The tables whose ids the API shows. */
const GUARDED_TABLES = [
  'sku_info',
  'spu_info',
  'base_trademark',
  'base_category1',
  'base_category2',
  'base_category3',
  'base_attr_info',
  'base_attr_value',
  'base_sale_attr',
  'sku_image',
  'spu_image',
  'spu_poster',
  'spu_sale_attr',
  'spu_sale_attr_value',
];

/**
 * Makes the database reject ids that a JSON number cannot carry, and repairs tables that already have some. It runs once
 * at every start and is not a migration, because a server may forbid triggers at first, and a restored dump may lack them.
 */
@Injectable()
export class SafeIdsWorker {
  private isDone = false;

  constructor(
    private readonly database: Database,
    private readonly ids: SafeIdsRepository,
    private readonly writeLock: WriteLockRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Guarding ids', RETRY_MS, () => this.guardTables());
  }

  private async guardTables(): Promise<void> {
    if (this.isDone) return;
    for (const table of GUARDED_TABLES) await withDeadline(RENUMBER_TIMEOUT_MS, () => this.repair(table));
    await this.ids.createMissingTriggers(GUARDED_TABLES).catch(warnIfNotPrivileged);
    this.isDone = true;
  }

  /**
   * One huge id raises a table's counter, so every later row gets an unsafe id too. InnoDB lowers a counter only as far
   * as the highest id, so those rows are renumbered first.
   */
  private async repair(table: string): Promise<void> {
    // A row that is inserted between the two steps keeps the counter high, so they are repeated.
    while (await this.ids.hasUnsafeCounter(table)) {
      const rows = await this.database.transaction(async (sql) => {
        await this.writeLock.acquire(sql);
        return this.ids.renumberRows(sql, table);
      });
      await this.ids.lowerCounter(table);
      log.warn({ table, rows }, 'Ids that were too large for the API have been changed: see renumbered_id');
    }
  }
}

function warnIfNotPrivileged(error: unknown): void {
  if (!PRIVILEGE_ERRORS.has(serverErrorNumber(error))) throw error;
  log.warn(
    'The database will not reject ids that are too large for the API, since this account may not create triggers. ' +
      'Grant it TRIGGER, set log_bin_trust_function_creators, and restart product.',
  );
}
