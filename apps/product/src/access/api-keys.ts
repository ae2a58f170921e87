import {
  namesLookAlike,
  Rejection,
  type ApiKey,
  type KeyHolder,
  type NewApiKey,
  type Scope,
} from '@huojia/contracts';
import { API_KEY_PREFIX, type Staff } from '@huojia/platform/auth';
import { Database } from '@huojia/platform/mysql';
import { log, runInBackground } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { hash, randomBytes } from 'node:crypto';

interface StoredScopes {
  /** A MySQL SET, which reads as its members with commas between. */
  members: string;
  readOnly: 0 | 1;
}

type KeyRow = Pick<ApiKey, 'id' | 'name' | 'ending' | 'createdBy'> &
  StoredScopes & { createTime: Date; lastUsed: Date | null };

function scopesOf({ members, readOnly }: StoredScopes): Scope[] {
  const scopes = members === '' ? [] : (members.split(',') as Scope[]);
  return readOnly ? [...scopes, 'read-only'] : scopes;
}

@Injectable()
export class ApiKeys {
  /** The ids of the keys whose use is being recorded. */
  private readonly recording = new Set<number>();

  constructor(private readonly database: Database) {}

  async all(): Promise<ApiKey[]> {
    const rows = await this.database.rows<KeyRow>(
      `SELECT id, name, ending, scopes AS members, read_only AS readOnly, created_by AS createdBy, create_time AS createTime,
         last_used AS lastUsed FROM api_key ORDER BY id`,
    );
    return rows.map(({ members, readOnly, ...row }) => ({
      ...row,
      scopes: scopesOf({ members, readOnly }),
      readOnly: readOnly === 1,
      createTime: row.createTime.toISOString(),
      lastUsed: row.lastUsed?.toISOString() ?? null,
    }));
  }

  async holdersByKeyHash(): Promise<Record<string, KeyHolder>> {
    const rows = await this.database.rows<StoredScopes & { id: number; name: string; keyHash: string }>(
      'SELECT id, name, scopes AS members, read_only AS readOnly, key_hash AS keyHash FROM api_key',
    );
    return Object.fromEntries(
      rows.map((row) => [row.keyHash, { id: row.id, name: row.name, scopes: scopesOf(row) }]),
    );
  }

  /** Only its hash is kept. It is random, so a fast hash is enough. */
  async create(
    { name, scopes = ['catalogue'], readOnly = false }: NewApiKey,
    creator: Staff,
  ): Promise<{ id: number; key: string } | Rejection> {
    const taken = (await this.all()).find((other) => namesLookAlike(other.name, name));
    if (taken) return new Rejection(`name: another key is called ${taken.name}`);
    const key = API_KEY_PREFIX + randomBytes(32).toString('base64url');
    const members = scopes.filter((scope) => scope !== 'read-only').join(',');
    const isReadOnly = readOnly || scopes.includes('read-only');
    const { insertId } = await this.database.execute(
      `INSERT INTO api_key (name, key_hash, ending, scopes, read_only, created_by) VALUES (?)
       ON DUPLICATE KEY UPDATE name = name`,
      [[name, hash('sha256', key), key.slice(-4), members, isReadOnly, creator.name]],
    );
    return insertId ? { id: insertId, key } : new Rejection(`name: another key is called ${name}`);
  }

  async revoke(id: number): Promise<Rejection | null> {
    const { affectedRows } = await this.database.execute('DELETE FROM api_key WHERE id = ?', [id]);
    return affectedRows > 0 ? null : new Rejection(`id: there is no API key ${id}`);
  }

  async holderOf(key: string): Promise<KeyHolder | null> {
    const found = await this.database.first<
      StoredScopes & { id: number; name: string; isNoted: 0 | 1 | null }
    >(
      `SELECT id, name, scopes AS members, read_only AS readOnly, last_used > NOW() - INTERVAL 1 MINUTE AS isNoted
       FROM api_key WHERE key_hash = ?`,
      [hash('sha256', key)],
    );
    if (!found) return null;
    if (!found.isNoted) this.recordUse(found.id);
    return { id: found.id, name: found.name, scopes: scopesOf(found) };
  }

  /** In the background, so that a locked row or a read-only database neither delays nor fails the request. */
  private recordUse(id: number): void {
    if (this.recording.has(id)) return;
    this.recording.add(id);
    runInBackground(() => this.database.execute('UPDATE api_key SET last_used = NOW() WHERE id = ?', [id]))
      .catch((error: unknown) => log.debug({ err: error }, "An API key's last use was not recorded"))
      .finally(() => this.recording.delete(id));
  }
}
