import { MERCHANDISING_LIMITS, Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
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

type Edit<T> = (sql: Sql) => Promise<T | Rejection>;

export const noSuchEntry = (list: ListWithIds, id: number): Rejection =>
  new Rejection(problem('merchandising.noEntry', { list, id }, 'id'));

/** Saves an edit to one of the merchant's lists as a new version of the settings. */
@Injectable()
export class MerchandisingWriter {
  constructor(
    private readonly database: Database,
    private readonly repository: MerchandisingRepository,
    private readonly dictionaryChanges: DictionaryChangeRepository,
    private readonly state: IndexStateRepository,
    private readonly cache: MerchandisingCache,
    private readonly requests: IdempotentRequests,
  ) {}

  /** Runs the edit in a transaction, which is rolled back if the edit is rejected or takes the list past its limit. */
  write<T>(list: ListName, edit: Edit<T>): Promise<T | Rejection> {
    return this.commit((sql) => this.editWithinLimit(list, edit, sql));
  }

  /** Like `write`, for an edit that adds entries. A retry with the same `Idempotency-Key` gets the first result. */
  add<T>(list: ListName, edit: Edit<T>): Promise<T | Rejection> {
    return this.commit((sql) => this.requests.once(sql, () => this.editWithinLimit(list, edit, sql)));
  }

  /** Adds an entry if there is no id, and otherwise writes the one that has it. */
  save<T>(list: ListWithIds, id: number | undefined, edit: Edit<T>): Promise<T | Rejection> {
    return id === undefined ? this.add(list, edit) : this.write(list, edit);
  }

  deleteById(list: ListWithIds, id: number): Promise<null | Rejection> {
    return this.write(list, async (sql) =>
      (await this.repository.deleteByIds(list, [id], sql)) ? null : noSuchEntry(list, id),
    );
  }

  /** Starts a new version of the dictionary. Call it inside `write`, for an edit that affects what is indexed. */
  async queueReindexing(entries: readonly ChangedEntry[], sql: Sql): Promise<void> {
    if (entries.length === 0) return;
    const version = await this.state.advanceDictionaryVersion(sql);
    await this.dictionaryChanges.add(entries, version, sql);
  }

  private async commit<T>(work: Edit<T>): Promise<T | Rejection> {
    const result = await this.database.transaction(work);
    // The change is saved whether or not this reload succeeds, and every instance polls for it.
    if (!(result instanceof Rejection))
      await withTimeout(() => this.cache.reload(), RELOAD_WAIT_MS).catch(() => undefined);
    return result;
  }

  private async editWithinLimit<T>(list: ListName, edit: Edit<T>, sql: Sql): Promise<T | Rejection> {
    // This comes first, because its row lock makes changes commit in the order of their versions.
    await this.state.advanceMerchandisingVersion(sql);
    const outcome = await edit(sql);
    const max = MERCHANDISING_LIMITS[list];
    const isOverfull = (await this.repository.count(list, sql)) > max;
    return isOverfull ? new Rejection(problem('merchandising.listFull', { list, max }, 'body')) : outcome;
  }
}
