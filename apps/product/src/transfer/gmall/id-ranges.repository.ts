import type { GmallTable, ShopSize } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { mapValues } from 'es-toolkit';
import { mustExist } from '../../database/row';
import { IdRangeEntity } from './id-range.entity';

export type IdRange = Pick<IdRangeEntity, 'lowest' | 'highest'>;

export const isInRange = (id: number, range: IdRange | undefined): boolean =>
  range !== undefined && id >= range.lowest && id <= range.highest;

/** Stores which ids of each table are reserved for gmall's rows. */
@Injectable()
export class IdRangesRepository {
  constructor(private readonly database: Database) {}

  async findAll(sql: Sql = this.database): Promise<Map<GmallTable, IdRange>> {
    const rows = await sql.repository(IdRangeEntity).find();
    return new Map(rows.map(({ tableName, lowest, highest }) => [tableName, { lowest, highest }]));
  }

  async save(ranges: readonly IdRangeEntity[]): Promise<void> {
    await this.database.execute('REPLACE INTO gmall_range (table_name, lowest, highest) VALUES ?', [
      ranges.map(({ tableName, lowest, highest }) => [tableName, lowest, highest]),
    ]);
  }

  /** Finds a row whose id is in the wanted range, but not in the range that is already reserved. */
  async findCollision(
    table: GmallTable,
    wanted: IdRange,
    reserved: IdRange | undefined,
  ): Promise<number | undefined> {
    const row = await this.database.first<{ id: number }>(
      'SELECT id FROM ?? WHERE id BETWEEN ? AND ? AND id NOT BETWEEN ? AND ? LIMIT 1',
      [table, wanted.lowest, wanted.highest, reserved?.lowest ?? 0, reserved?.highest ?? 0],
    );
    return row?.id;
  }

  async raiseCounter(table: GmallTable, nextId: number): Promise<void> {
    await this.database.execute('ALTER TABLE ?? AUTO_INCREMENT = ?', [table, nextId]);
  }

  /** Counts the SKUs on sale, and those in gmall's range. */
  async countSkus(): Promise<ShopSize> {
    const range = (await this.findAll()).get('sku_info');
    const bounds = [range?.lowest ?? 0, range?.highest ?? 0];
    const sums = await this.database.first<Record<keyof ShopSize, string | null>>(
      `SELECT SUM(is_sale) AS onSale, SUM(id BETWEEN ? AND ?) AS fromGmall,
         SUM(is_sale AND id BETWEEN ? AND ?) AS fromGmallOnSale FROM sku_info`,
      [...bounds, ...bounds],
    );
    return mapValues(mustExist(sums), Number);
  }
}
