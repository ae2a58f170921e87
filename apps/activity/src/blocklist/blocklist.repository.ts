import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BlockedAddressEntity } from './blocked-address.entity';

type NewEntry = Pick<BlockedAddressEntity, 'address' | 'note' | 'createdBy'>;

@Injectable()
export class BlocklistRepository {
  constructor(private readonly database: Database) {}

  async list(): Promise<BlockedAddressEntity[]> {
    return this.database.repository(BlockedAddressEntity).find({ order: { id: 'DESC' } });
  }

  async count(sql: Sql): Promise<number> {
    return sql.repository(BlockedAddressEntity).count();
  }

  /** Returns a value that changes whenever the list does, since rows are never updated and new ids are higher. */
  async getFingerprint(): Promise<string> {
    return JSON.stringify(await this.database.first('SELECT COUNT(*), SUM(id) FROM blocked_address'));
  }

  /** Returns the new entry's id, or undefined if the address is listed already. */
  async insertIfAbsent({ address, note, createdBy }: NewEntry, sql: Sql): Promise<number | undefined> {
    const { insertId } = await sql.execute(
      'INSERT INTO blocked_address (address, note, created_by) VALUES (?) ON DUPLICATE KEY UPDATE address = address',
      [[address, note, createdBy]],
    );
    return insertId === 0 ? undefined : insertId;
  }

  /** Returns false if there is no such entry. */
  async delete(id: number): Promise<boolean> {
    const { affected } = await this.database.repository(BlockedAddressEntity).delete({ id });
    return affected === 1;
  }
}
