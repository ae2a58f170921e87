import { Refusal, type ApiKey, type NewApiKey } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { API_KEY_PREFIX, trust, type Staff } from '@huojia/service';
import { Injectable } from '@nestjs/common';
import { hash, randomBytes } from 'node:crypto';

type KeyRow = Omit<ApiKey, 'readOnly' | 'createTime' | 'lastUsed'> & {
  readOnly: 0 | 1;
  createTime: Date;
  lastUsed: Date | null;
};

/** They are product's own, so that an ERP works with every other service down, and a revoked key fails at once. */
@Injectable()
export class ApiKeys {
  constructor(private readonly database: Database) {
    trust.holderOfKey = (key) => this.holderOf(key);
  }

  async all(): Promise<ApiKey[]> {
    const rows = await this.database.rows<KeyRow>(
      `SELECT id, name, ending, read_only AS readOnly, created_by AS createdBy, create_time AS createTime,
         last_used AS lastUsed FROM api_key ORDER BY id`,
    );
    return rows.map((row) => ({
      ...row,
      readOnly: row.readOnly === 1,
      createTime: row.createTime.toISOString(),
      lastUsed: row.lastUsed?.toISOString() ?? null,
    }));
  }

  /** Only its hash is kept. It is random, so a fast hash is enough. */
  async create(
    { name, readOnly = false }: NewApiKey,
    creator: Staff,
  ): Promise<{ id: number; key: string } | Refusal> {
    const key = API_KEY_PREFIX + randomBytes(32).toString('base64url');
    const { insertId } = await this.database.execute(
      'INSERT INTO api_key (name, key_hash, ending, read_only, created_by) VALUES (?) ON DUPLICATE KEY UPDATE name = name',
      [[name, hash('sha256', key), key.slice(-4), readOnly, creator.name]],
    );
    return insertId ? { id: insertId, key } : new Refusal(`name: another key is called ${name}`);
  }

  async revoke(id: number): Promise<Refusal | null> {
    const { affectedRows } = await this.database.execute('DELETE FROM api_key WHERE id = ?', [id]);
    return affectedRows > 0 ? null : new Refusal(`id: there is no API key ${id}`);
  }

  private async holderOf(key: string): Promise<Staff | undefined> {
    const found = await this.database.first<{
      id: number;
      name: string;
      readOnly: 0 | 1;
      isNoted: 0 | 1 | null;
    }>(
      'SELECT id, name, read_only AS readOnly, last_used > NOW() - INTERVAL 1 MINUTE AS isNoted FROM api_key WHERE key_hash = ?',
      [hash('sha256', key)],
    );
    if (!found) return undefined;
    if (!found.isNoted)
      await this.database.execute('UPDATE api_key SET last_used = NOW() WHERE id = ?', [found.id]);
    return {
      kind: 'key',
      id: String(found.id),
      name: found.name,
      role: found.readOnly ? 'viewer' : 'editor',
    };
  }
}
