import {
  Rejection,
  type NewSpu,
  type Saved,
  type SkuId,
  type SpuFields,
  type SpuUpdate,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { CatalogueWriter, lockKeys, type Changed } from '../outbox/catalogue-writer';
import { checkBrandAndCategory } from '../skus/sku-checks';
import { lockSpu, type Spu } from '../skus/sku-rows';
import { given, updateEach, type Columns } from '../storage/bulk-statements';
import { deleteUnused } from '../storage/in-use';
import { savePictures } from './save-pictures';
import { saveSaleAttributes } from './save-sale-attributes';

export const noSuchSpu = (field: string, id: number): Rejection =>
  new Rejection(`${field}: there is no SPU ${id}`);

const toColumns = ({ spuName, description, category3Id, tmId }: SpuFields): Columns =>
  given({ spu_name: spuName, description, category3_id: category3Id, tm_id: tmId });

@Injectable()
export class SpusService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  create(spu: NewSpu): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', async (sql) => {
      await lockKeys(sql);
      const refusal = await checkBrandAndCategory(sql, spu);
      return (
        refusal ?? saveLists(sql, (await sql.insertRows('spu_info', [toColumns(spu)]))?.insertId ?? 0, spu)
      );
    });
  }

  update({ id, ...spu }: SpuUpdate): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', async (sql, changed) => {
      await lockKeys(sql);
      const stored = await lockSpu(sql, id);
      if (!stored) return noSuchSpu('id', id);
      const refusal = await checkBrandAndCategory(sql, spu);
      if (refusal) return refusal;
      await updateEach(sql, 'spu_info', [{ id, columns: toColumns(spu) }]);
      await takeSkusAlong(sql, stored, spu, changed);
      changed.spuIds.add(id);
      return saveLists(sql, id, spu);
    });
  }

  remove(id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', (sql) => deleteUnused(sql, 'spu_info', id, 'SPU'));
  }
}

/** SKUs that had their SPU's brand or category get its new one. */
async function takeSkusAlong(sql: Sql, before: Spu, after: SpuFields, changed: Changed): Promise<void> {
  for (const [column, field] of [
    ['tm_id', 'tmId'],
    ['category3_id', 'category3Id'],
  ] as const) {
    if (after[field] === undefined || after[field] === before[field]) continue;
    const skus = await sql.rows<{ id: SkuId }>(
      'SELECT id FROM sku_info WHERE spu_id = ? AND ?? <=> ? FOR UPDATE',
      [before.id, column, before[field]],
    );
    await updateEach(
      sql,
      'sku_info',
      skus.map(({ id }) => ({ id, columns: { [column]: after[field] } })),
    );
    for (const { id } of skus) changed.skuIds.add(id);
  }
}

async function saveLists(
  sql: Sql,
  id: number,
  { spuImageList, spuPosterList, spuSaleAttrList }: SpuFields,
): Promise<Saved | Rejection> {
  if (spuImageList) await savePictures(sql, 'spu_image', id, spuImageList);
  if (spuPosterList) await savePictures(sql, 'spu_poster', id, spuPosterList);
  return (spuSaleAttrList && (await saveSaleAttributes(sql, id, spuSaleAttrList))) ?? { id };
}
