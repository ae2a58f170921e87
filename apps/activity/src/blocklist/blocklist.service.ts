import { Rejection, type BlockedAddress, type NewBlockedAddress, type Saved } from '@huojia/contracts';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { createAddressMatcher } from './address-matcher';
import { BlocklistRepository } from './blocklist.repository';

const POLL_MS = 1000;
const MAX_ENTRIES = 10_000;

/** The HTTP request. Fastify computes `ip` on each access, so it is read only when the blocklist is not empty. */
export interface Client {
  readonly ip: string;
}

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
    private readonly blocklist: BlocklistRepository,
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
  isBlocked(client: Client): boolean {
    if (!this.loaded) throw new DependencyUnavailableError('mysql');
    return this.loaded.matches?.(client.ip) ?? false;
  }

  async list(): Promise<BlockedAddress[]> {
    const entries = await this.blocklist.list();
    return entries.map(({ createTime, ...entry }) => ({ ...entry, createTime: createTime.toISOString() }));
  }

  async create({ address, note }: NewBlockedAddress, createdBy: string): Promise<Saved | Rejection> {
    if ((await this.blocklist.count()) >= MAX_ENTRIES) {
      return new Rejection(
        `address: the list has ${MAX_ENTRIES} entries, the most allowed. Block a range in place of its addresses`,
      );
    }
    const id = await this.blocklist.insertIfAbsent({
      address: address.toLowerCase(),
      note: note ?? null,
      createdBy,
    });
    await this.reloadIfChanged();
    return id === undefined ? new Rejection(`address: ${address} is blocked already`) : { id };
  }

  async delete(id: number): Promise<Rejection | null> {
    const wasDeleted = await this.blocklist.delete(id);
    await this.reloadIfChanged();
    return wasDeleted ? null : new Rejection(`id: the blocklist has no entry ${id}`);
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
