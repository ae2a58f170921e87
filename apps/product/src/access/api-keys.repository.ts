import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { ApiKeyEntity } from './api-key.entity';

export type KeyPermissions = Pick<ApiKeyEntity, 'id' | 'name' | 'scopes' | 'readOnly'>;

@Injectable()
export class ApiKeysRepository {
  constructor(private readonly database: Database) {}

  async findAll(): Promise<ApiKeyEntity[]> {
    return this.database.repository(ApiKeyEntity).find({ order: { id: 'ASC' } });
  }

  /** Handwritten, because it runs on every request that is made with a key. */
  async findByHash(keyHash: string): Promise<(KeyPermissions & { wasUsedRecently: boolean }) | undefined> {
    const row = await this.database.first<
      Omit<KeyPermissions, 'scopes'> & { scopes: string; isRecent: 0 | 1 | null }
    >(
      `SELECT id, name, scopes, read_only AS readOnly, last_used > NOW() - INTERVAL 1 MINUTE AS isRecent
       FROM api_key WHERE key_hash = ?`,
      [keyHash],
    );
    if (!row) return undefined;
    const scopes = row.scopes.split(',').filter(Boolean) as KeyPermissions['scopes'];
    return {
      id: row.id,
      name: row.name,
      scopes,
      readOnly: row.readOnly,
      wasUsedRecently: row.isRecent === 1,
    };
  }

  /** Returns the new id, or undefined when the name is taken. */
  async create(key: Omit<ApiKeyEntity, 'id' | 'lastUsed' | 'createTime'>): Promise<number | undefined> {
    const { insertId } = await this.database.execute(
      `INSERT INTO api_key (name, key_hash, ending, scopes, read_only, created_by) VALUES (?)
       ON DUPLICATE KEY UPDATE name = name`,
      [[key.name, key.keyHash, key.ending, key.scopes.join(','), key.readOnly, key.createdBy]],
    );
    return insertId || undefined;
  }

  async recordUse(id: number): Promise<void> {
    await this.database.repository(ApiKeyEntity).update({ id }, { lastUsed: () => 'NOW()' });
  }

  /** Returns whether the key existed. */
  async delete(id: number): Promise<boolean> {
    const { affected } = await this.database.repository(ApiKeyEntity).delete({ id });
    return Boolean(affected);
  }
}
