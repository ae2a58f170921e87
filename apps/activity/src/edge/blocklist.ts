import { Rejection, type BlockedAddress, type NewBlockedAddress, type Saved } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { DependencyUnavailableError } from '@huojia/platform/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { BlockList, isIPv6 } from 'node:net';

const POLL_MS = 1000;
const MAX_ENTRIES = 10_000;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Addresses that may not buy. Every copy has it in memory within a second of a change. */
@Injectable()
export class Blocklist implements OnApplicationBootstrap {
  private loaded?: { version: string; verdicts?: LRUCache<string, boolean> };

  constructor(
    private readonly database: Database,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Loading the blocklist', POLL_MS, () => this.load());
  }

  holds(addressOf: () => string): boolean {
    if (!this.loaded) throw new DependencyUnavailableError('mysql');
    return this.loaded.verdicts?.memo(addressOf()) ?? false;
  }

  async all(): Promise<BlockedAddress[]> {
    const rows = await this.database.rows<Omit<BlockedAddress, 'createTime'> & { createTime: Date }>(
      'SELECT id, address, note, created_by AS createdBy, create_time AS createTime FROM blocked_address ORDER BY id DESC',
    );
    return rows.map((row) => ({ ...row, createTime: row.createTime.toISOString() }));
  }

  async add({ address, note }: NewBlockedAddress, createdBy: string): Promise<Saved | Rejection> {
    if (await this.database.first('SELECT id FROM blocked_address LIMIT 1 OFFSET ?', [MAX_ENTRIES - 1])) {
      return new Rejection(
        `address: the list has ${MAX_ENTRIES} entries, the most allowed. Block a range in place of its addresses`,
      );
    }
    const { insertId } = await this.database.execute(
      'INSERT INTO blocked_address (address, note, created_by) VALUES (?) ON DUPLICATE KEY UPDATE address = address',
      [[address.toLowerCase(), note ?? null, createdBy]],
    );
    await this.load();
    return insertId ? { id: insertId } : new Rejection(`address: ${address} is blocked already`);
  }

  async remove(id: number): Promise<Rejection | null> {
    const { affectedRows } = await this.database.execute('DELETE FROM blocked_address WHERE id = ?', [id]);
    await this.load();
    return affectedRows > 0 ? null : new Rejection(`id: the blocklist has no entry ${id}`);
  }

  private async load(): Promise<false> {
    const version = JSON.stringify(
      await this.database.first('SELECT COUNT(*), SUM(id) FROM blocked_address'),
    );
    if (version === this.loaded?.version) return false;
    const entries = await this.all();
    const list = new BlockList();
    for (const entry of entries) {
      const [address = '', prefix] = entry.address.split('/');
      list.addSubnet(address, Number(prefix ?? (isIPv6(address) ? 128 : 32)), familyOf(address));
    }
    // A check walks the whole list, so its answers are remembered.
    const verdicts = new LRUCache<string, boolean>({
      max: 100_000,
      memoMethod: (address) => list.check(address, familyOf(address)),
    });
    this.loaded = { version, verdicts: entries.length > 0 ? verdicts : undefined };
    return false;
  }
}
