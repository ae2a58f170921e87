import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { pickBy, uniq, uniqBy } from 'es-toolkit';
import { mustExist, type Columns } from '../../../database/row';
import { RowsRepository } from '../../../database/rows.repository';
import type { PlannedSku, PlannedUpdate, SkuPlan } from '../planning/plan-skus';
import type { SkuState } from '../planning/sku-state';
import { ImportedSpusRepository } from './imported-spus.repository';
import type { ResolvedNames } from './name-resolver';

/** An SPU takes these columns from its first SKU. */
const inheritedColumns = (sku: SkuState, names: ResolvedNames): Columns => ({
  spu_name: sku.title,
  tm_id: names.brandId(sku.brand),
  category3_id: names.categoryIds(sku.category)[2],
});

/** Creates, updates and deletes SPUs to match the SKUs of an import, since a file has no rows for most SPUs. */
@Injectable()
export class SpuSaver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly spus: ImportedSpusRepository,
  ) {}

  /** Creates the SPUs that these SKUs are to join, and returns a lookup of each SKU's SPU id. */
  async createMissing(
    sql: Sql,
    skus: readonly PlannedSku[],
    storedIds: SkuPlan['spuIds'],
    names: ResolvedNames,
  ): Promise<(sku: PlannedSku) => number> {
    // A SKU without a product code gets an SPU of its own.
    const keyOf = (sku: PlannedSku): string | PlannedSku => sku.after.product ?? sku;
    const spuIds = new Map<string | PlannedSku, number>(storedIds);
    const firstSkus = uniqBy(skus, keyOf).filter((sku) => !spuIds.has(keyOf(sku)));
    const created = await this.rows.insertMany(sql, 'spu_info', firstSkus, ({ after }) => ({
      spu_code: after.product,
      ...inheritedColumns(after, names),
    }));
    for (const [sku, spuId] of created) spuIds.set(keyOf(sku), spuId);
    return (sku) => mustExist(spuIds.get(keyOf(sku)));
  }

  /** An SPU's name, brand and category follow those of its first SKU, until staff set others. */
  async copyFromFirstSkus(sql: Sql, updates: readonly PlannedUpdate[], names: ResolvedNames): Promise<void> {
    const relevant = updates.filter(
      ({ fields }) =>
        !fields.includes('product') && fields.some((field) => ['title', 'brand', 'category'].includes(field)),
    );
    const spus = await this.spus.findWithFirstSku(sql, uniq(relevant.map(({ before }) => before.spuId)));
    const spuByFirstSku = new Map(spus.map((spu) => [spu.firstSkuId, spu]));
    const spuUpdates = relevant.flatMap(({ before, after }) => {
      const spu = spuByFirstSku.get(before.id);
      const old = inheritedColumns(before, names);
      const columns = pickBy(
        inheritedColumns(after, names),
        (value, column) => spu?.[column] === old[column] && value !== old[column],
      );
      return Object.keys(columns).length > 0 ? [{ id: before.spuId, columns }] : [];
    });
    await this.rows.updateMany(sql, 'spu_info', spuUpdates);
  }

  /** Deletes the SPUs that their last SKU has left, unless staff have added something to them. */
  async deleteEmptied(sql: Sql, spuIds: readonly number[]): Promise<void> {
    await this.rows.deleteWhereIn(sql, 'spu_info', 'id', await this.spus.findEmptyIds(sql, spuIds));
  }
}
