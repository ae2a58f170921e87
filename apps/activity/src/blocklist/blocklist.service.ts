import { Rejection, type BlockedAddress, type NewBlockedAddress, type Saved } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database, type Sql } from '@huojia/platform/mysql';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { createAddressMatcher } from './address-matcher';
import { BlocklistRepository } from './blocklist.repository';

const POLL_MS = 1000;
const MAX_ENTRIES = 10_000;

interface LoadedBlocklist {
  fingerprint: string;
  /** Absent while the list is empty. */
  matches?: (address: string) => boolean;
}

/**
 * Manages the IP addresses that may not buy. Every instance keeps the list in memory, and loads a change within a
 * second.
 */
@Injectable()
export class BlocklistService {
  private loaded?: LoadedBlocklist;

  constructor(
    private readonly database: Database,
    private readonly blocklist: BlocklistRepository,
    private readonly idempotentRequests: IdempotentRequests,
    health: HealthService,
    workers: WorkerRegistry,
  ) {
    workers.register('Loading the blocklist', POLL_MS, () => this.reloadIfChanged());
    // Nobody can buy before the first load, so the instance is not ready until then. The check loads the list itself,
    // because the worker's first poll usually precedes the connection to MySQL, and the next poll is a second later.
    health.addCheck('mysql', async () => {
      if (!this.loaded) await this.reloadIfChanged();
    });
  }

  /** Throws until the list has first been loaded. */
  isBlocked(address: string): boolean {
    if (!this.loaded) throw new DependencyUnavailableError('mysql');
    return this.loaded.matches?.(address) ?? false;
  }

  async list(): Promise<BlockedAddress[]> {
    const entries = await this.blocklist.list();
    return entries.map(({ createTime, ...entry }) => ({ ...entry, createTime: createTime.toISOString() }));
  }

  async create(entry: NewBlockedAddress, createdBy: string): Promise<Saved | Rejection> {
    const outcome = await this.database.transaction((sql) =>
      this.idempotentRequests.once(sql, () => this.insert(entry, createdBy, sql)),
    );
    await this.reloadIfChanged();
    return outcome;
  }

  async delete(id: number): Promise<Rejection | null> {
    const wasDeleted = await this.blocklist.delete(id);
    await this.reloadIfChanged();
    return wasDeleted ? null : new Rejection(problem('blocklist.notFound', { id }, 'id'));
  }

  private async insert(
    { address, note }: NewBlockedAddress,
    createdBy: string,
    sql: Sql,
  ): Promise<Saved | Rejection> {
    if ((await this.blocklist.count(sql)) >= MAX_ENTRIES)
      return new Rejection(problem('blocklist.full', { max: MAX_ENTRIES }, 'address'));
    const entry = { address: address.toLowerCase(), note: note ?? null, createdBy };
    const id = await this.blocklist.insertIfAbsent(entry, sql);
    return id === undefined
      ? new Rejection(problem('blocklist.alreadyBlocked', { address }, 'address'))
      : { id };
  }

  private async reloadIfChanged(): Promise<void> {
    const fingerprint = await this.blocklist.getFingerprint();
    if (fingerprint === this.loaded?.fingerprint) return;
    const addresses = (await this.blocklist.list()).map(({ address }) => address);
    this.loaded = {
      fingerprint,
      matches: addresses.length > 0 ? createAddressMatcher(addresses) : undefined,
    };
  }
}
