import { MERCHANDISING_LIMITS, Rejection } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { withTimeout } from 'es-toolkit';
import { IndexStateRepository } from '../engine/state/index-state.repository';
import { DictionaryChangeRepository, type ChangedEntry } from './dictionary-change.repository';
import { MerchandisingCache } from './merchandising-cache';
import { MerchandisingRepository, type ListName, type ListWithIds } from './merchandising.repository';

/**
 * A save waits until it is in effect on this instance, but no longer than this, because the longest lists take seconds
 * to load.
 */
const RELOAD_WAIT_MS = 1000;

export const noSuchEntry = (id: number): Rejection => new Rejection(`id: there is no entry ${id}`);

/** Saves an edit to one of the merchant's lists as a new version of the settings. */
@Injectable()
export class MerchandisingWriter {
  constructor(
    private readonly database: Database,
    private readonly repository: MerchandisingRepository,
    private readonly dictionaryChanges: DictionaryChangeRepository,
    private readonly state: IndexStateRepository,
    private readonly cache: MerchandisingCache,
  ) {}

  /** Runs the edit in a transaction, which is rolled back if the edit is rejected or takes the list past its limit. */
  async write<T>(list: ListName, edit: (sql: Sql) => Promise<T | Rejection>): Promise<T | Rejection> {
    const capacity = MERCHANDISING_LIMITS[list];
    const result = await this.database.transaction(async (sql) => {
      // This comes first, because its row lock makes changes commit in the order of their versions.
      await this.state.advanceMerchandisingVersion(sql);
      const outcome = await edit(sql);
      const isOverfull = (await this.repository.count(list, sql)) > capacity;
      return isOverfull ? new Rejection(`body: the list holds at most ${capacity} entries`) : outcome;
    });
    // The change is saved whether or not this reload succeeds, and every instance polls for it.
    if (!(result instanceof Rejection))
      await withTimeout(() => this.cache.reload(), RELOAD_WAIT_MS).catch(() => undefined);
    return result;
  }

  deleteById(list: ListWithIds, id: number): Promise<null | Rejection> {
    return this.write(list, async (sql) =>
      (await this.repository.deleteByIds(list, [id], sql)) ? null : noSuchEntry(id),
    );
  }

  /** Starts a new version of the dictionary. Call it inside `write`, for an edit that affects what is indexed. */
  async queueReindexing(entries: readonly ChangedEntry[], sql: Sql): Promise<void> {
    if (entries.length === 0) return;
    const version = await this.state.advanceDictionaryVersion(sql);
    await this.dictionaryChanges.add(entries, version, sql);
  }
}
