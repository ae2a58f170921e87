import type { Page, SkuId, SpuFields, SpuFilter } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import { containsKeyword, PagesRepository } from '../../database/pages.repository';
import { idsOf, mustExist, withoutUndefined, type Columns } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { SpuEntity } from './spu.entity';

type LockedSpu = Pick<SpuEntity, 'id' | 'tmId' | 'category3Id'>;

type SavedFields = SpuFields & Partial<Pick<SpuEntity, 'spuCode'>>;

const toColumns = ({ spuName, spuCode, description, category3Id, tmId }: SavedFields): Columns =>
  withoutUndefined({
    spu_name: spuName,
    spu_code: spuCode,
    description,
    category3_id: category3Id,
    tm_id: tmId,
  });

@Injectable()
export class SpusRepository {
  constructor(
    private readonly database: Database,
    private readonly rows: RowsRepository,
    private readonly pages: PagesRepository,
  ) {}

  findPage({ category3Id, keyword }: SpuFilter, page: number, size: number): Promise<Page<SpuEntity>> {
    const where: FindOptionsWhere<SpuEntity> = {};
    if (category3Id !== undefined) where.category3Id = category3Id;
    if (keyword !== undefined) where.spuName = containsKeyword(keyword);
    return this.pages.findNewestFirst(SpuEntity, where, page, size);
  }

  async findById(id: number, sql: Sql = this.database): Promise<SpuEntity | null> {
    return sql.repository(SpuEntity).findOneBy({ id });
  }

  lock(sql: Sql, id: number): Promise<LockedSpu | undefined> {
    return sql.first(
      'SELECT id, tm_id AS tmId, category3_id AS category3Id FROM spu_info WHERE id = ? FOR UPDATE',
      [id],
    );
  }

  /** Skips the SPUs that another transaction has locked, and returns the ids of the others. */
  async lockAvailable(sql: Sql, ids: readonly number[]): Promise<Set<number>> {
    const rows = await sql.rowsIn<{ id: number }>(
      'SELECT id FROM spu_info FORCE INDEX (PRIMARY) WHERE id IN (?) FOR UPDATE SKIP LOCKED',
      ids,
    );
    return new Set(idsOf(rows));
  }

  async create(sql: Sql, spu: SavedFields): Promise<number> {
    return mustExist(await sql.insertRows('spu_info', [toColumns(spu)])).insertId;
  }

  update(sql: Sql, id: number, spu: SavedFields): Promise<void> {
    return this.rows.updateMany(sql, 'spu_info', [{ id, columns: toColumns(spu) }]);
  }

  /** Changes the brand or category of those of the SPU's SKUs that have the value `from`, and returns their ids. */
  async replaceInSkus(
    sql: Sql,
    spuId: number,
    field: 'tmId' | 'category3Id',
    { from, to }: Record<'from' | 'to', number | null>,
  ): Promise<SkuId[]> {
    const column = field === 'tmId' ? 'tm_id' : 'category3_id';
    const skus = await sql.rows<{ id: SkuId }>(
      'SELECT id FROM sku_info WHERE spu_id = ? AND ?? <=> ? FOR UPDATE',
      [spuId, column, from],
    );
    await this.rows.updateMany(
      sql,
      'sku_info',
      skus.map(({ id }) => ({ id, columns: { [column]: to } })),
    );
    return idsOf(skus);
  }
}
