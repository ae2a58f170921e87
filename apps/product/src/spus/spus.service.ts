import {
  Refusal,
  type NewSpu,
  type PictureInput,
  type Saved,
  type SkuId,
  type SpuFields,
  type SpuUpdate,
} from '@huojia/model';
import type { Sql } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { CatalogueWriter, lockKeys, type Changed } from '../outbox/catalogue-writer';
import { checkBrandAndCategory } from '../skus/sku-checks';
import { lockSpu, type Spu } from '../skus/sku-rows';
import { deleteAmong, given, insertEach, updateEach, type Columns } from '../storage/bulk-statements';
import { deleteUnused } from '../storage/in-use';
import { saveSaleAttributes } from './save-sale-attributes';

export const noSuchSpu = (field: string, id: number): Refusal =>
  new Refusal(`${field}: there is no SPU ${id}`);

const toColumns = ({ spuName, description, category3Id, tmId }: SpuFields): Columns =>
  given({ spu_name: spuName, description, category3_id: category3Id, tm_id: tmId });

@Injectable()
export class SpusService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  create(spu: NewSpu): Promise<Saved | Refusal> {
    return this.catalogue.write('edit', async (sql) => {
      await lockKeys(sql);
      const refusal = await checkBrandAndCategory(sql, spu);
      return refusal ?? saveLists(sql, (await sql.insert('spu_info', [toColumns(spu)]))?.insertId ?? 0, spu);
    });
  }

  update({ id, ...spu }: SpuUpdate): Promise<Saved | Refusal> {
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

  remove(id: number): Promise<Refusal | null> {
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
): Promise<Saved | Refusal> {
  if (spuImageList) await savePictures(sql, 'spu_image', id, spuImageList);
  if (spuPosterList) await savePictures(sql, 'spu_poster', id, spuPosterList);
  return (spuSaleAttrList && (await saveSaleAttributes(sql, id, spuSaleAttrList))) ?? { id };
}

/** They come back without ids, so their URLs say which they are. A SKU keeps a picture that its SPU drops. */
async function savePictures(
  sql: Sql,
  table: 'spu_image' | 'spu_poster',
  spuId: number,
  sent: readonly PictureInput[],
): Promise<void> {
  const wanted = uniqBy(sent, ({ imgUrl }) => imgUrl);
  const stored = await sql.rows<{ id: number; imgUrl: string }>(
    'SELECT id, img_url AS imgUrl FROM ?? WHERE spu_id = ? ORDER BY id',
    [table, spuId],
  );
  const staying = stored.filter(({ imgUrl }) => wanted.some((picture) => picture.imgUrl === imgUrl));
  // Ids give the order, so those after the first picture that moved need new ones.
  const moved = staying.findIndex(({ imgUrl }, index) => wanted[index]?.imgUrl !== imgUrl);
  const kept = moved < 0 ? staying : staying.slice(0, moved);
  const dropped = stored.filter((picture) => !kept.includes(picture));

  const added = await insertEach(sql, table, wanted.slice(kept.length), ({ imgName, imgUrl }) => ({
    spu_id: spuId,
    img_name: imgName ?? null,
    img_url: imgUrl,
  }));
  for (const { id, imgUrl } of table === 'spu_image' ? dropped : []) {
    const successor = added.find(([picture]) => picture.imgUrl === imgUrl)?.[1] ?? null;
    await sql.execute('UPDATE sku_image SET spu_img_id = ? WHERE spu_img_id = ?', [successor, id]);
  }
  await deleteAmong(
    sql,
    table,
    'id',
    dropped.map(({ id }) => id),
  );
}
