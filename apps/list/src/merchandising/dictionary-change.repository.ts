import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { In, IsNull, Raw } from 'typeorm';
import { DictionaryChangeEntity } from './dictionary-change.entity';

export type ChangedEntry = { word: string } | { spuId: number };

/** The queue of changes to the dictionary, which the indexer works through. */
@Injectable()
export class DictionaryChangeRepository {
  constructor(private readonly database: Database) {}

  async add(entries: readonly ChangedEntry[], version: number, sql: Sql): Promise<void> {
    await sql.insert(
      DictionaryChangeEntity,
      entries.map((entry) => ({ word: null, spuId: null, ...entry, version })),
    );
  }

  /** Returns the changes that have not been applied, and then those that were applied long enough ago to be rechecked. */
  async findDue(recheckSeconds: number, limit: number): Promise<DictionaryChangeEntity[]> {
    const isOld = Raw((column) => `${column} < NOW(3) - INTERVAL :recheckSeconds SECOND`, { recheckSeconds });
    return this.database.repository(DictionaryChangeEntity).find({
      where: [{ appliedAt: IsNull() }, { appliedAt: isOld }],
      order: { appliedAt: 'ASC' },
      take: limit,
    });
  }

  async findUnapplied(): Promise<DictionaryChangeEntity | null> {
    return this.database.repository(DictionaryChangeEntity).findOneBy({ appliedAt: IsNull() });
  }

  async markApplied(ids: readonly number[]): Promise<void> {
    if (ids.length === 0) return;
    await this.database
      .repository(DictionaryChangeEntity)
      .update({ id: In(ids) }, { appliedAt: () => 'NOW(3)' });
  }

  async delete(ids: readonly number[]): Promise<void> {
    if (ids.length > 0) await this.database.repository(DictionaryChangeEntity).delete({ id: In(ids) });
  }
}
