import { fromCents, type SkuRevision } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { pick, uniq } from 'es-toolkit';
import { recordChanges } from '../../history/record-changes';
import type { Changed } from '../../outbox/catalogue-writer';
import { readRevisions } from '../../snapshots/snapshots.repository';
import { deleteAmong, insertEach, updateEach, type Columns } from '../../storage/bulk-statements';
import type { Creation, Plan, Update } from '../planning/plan-batch';
import type { SkuState } from '../planning/sku-state';
import { refreshVariants } from '../variants/refresh-variants';
import { resolveNames, type Ids } from './resolve-names';
import { saveAttributes, savePictures, type SavedSku } from './save-details';
import { saveShared } from './save-shared';
import { createSpus, followFirstSkus, removeEmptied } from './save-spus';

const COLUMN_OF: Partial<Record<keyof SkuState, string>> = {
  sku: 'sku_code',
  barcode: 'barcode',
  product: 'spu_id',
  title: 'sku_name',
  brand: 'tm_id',
  category: 'category3_id',
  price: 'price',
  stock: 'stock',
  image: 'sku_default_img',
  descriptionHash: 'sku_desc',
  onSale: 'is_sale',
  awaitsPrice: 'awaits_price',
  saleCount: 'sale_count',
  commentCount: 'comment_count',
  weight: 'weight',
};

/** The fields from which a product's sale attributes are worked out. */
const SHAPES_VARIANTS: readonly (keyof SkuState)[] = ['product', 'attrs', 'options', 'title', 'barcode'];

const moves = ({ fields }: Update): boolean => fields.includes('product');

/** Gives the revision of every SKU that the batch matched or created. */
export async function savePlan(sql: Sql, plan: Plan, changed: Changed): Promise<SkuRevision[]> {
  const { creations, updates } = plan;
  const ids = await resolveNames(sql, [
    ...creations.map(({ after }) => after),
    ...updates.flatMap(({ before, after }) => [before, after]),
  ]);
  const movers = updates.filter(moves);
  const spuIdOf = await createSpus(sql, [...creations, ...movers], plan.spuIds, ids);
  await leaveSpus(sql, movers);

  const updated = updates.map((update) => ({
    ...update,
    id: update.before.id,
    spuId: moves(update) ? spuIdOf(update) : update.before.spuId,
  }));
  await updateEach(
    sql,
    'sku_info',
    updated.map((sku) => ({
      id: sku.id,
      columns: pick(
        toColumns(sku, sku.spuId, ids),
        sku.fields.flatMap((field) => COLUMN_OF[field] ?? []),
      ),
    })),
  );
  const inserted = await insertEach(sql, 'sku_info', creations, (sku) => toColumns(sku, spuIdOf(sku), ids));
  const created = inserted.map(([sku, id]): SavedSku => ({ ...sku, id, spuId: spuIdOf(sku) }));

  const saved = [...created, ...updated];
  await saveAttributes(sql, saved, ids);
  await savePictures(sql, saved);
  await followFirstSkus(sql, updates, ids);
  await saveShared(sql, saved, ids, changed);
  await recordChanges(sql, updated);

  const leftSpuIds = uniq(movers.map(({ before }) => before.spuId));
  const reshaped = [
    ...created.filter(({ after }) => after.product !== null || after.options.length > 0),
    ...updated.filter(({ fields }) => fields.some((field) => SHAPES_VARIANTS.includes(field))),
  ];
  const revaried = await refreshVariants(
    sql,
    uniq([...reshaped.map(({ spuId }) => spuId), ...leftSpuIds]),
    new Map(
      reshaped.map(({ id, after, row }) => [
        id,
        { attrs: after.attrs, options: row.options, optionNames: (row.columns ?? plan).optionNames },
      ]),
    ),
  );
  await removeEmptied(sql, leftSpuIds);

  for (const { id } of saved) changed.skuIds.add(id);
  const siblingIds = revaried.filter((id) => !changed.skuIds.has(id));
  await updateEach(
    sql,
    'sku_info',
    siblingIds.map((id) => ({ id, columns: {} })),
  );
  for (const id of siblingIds) changed.skuIds.add(id);
  // A new SKU without a product has no siblings to tell.
  for (const { spuId } of [...reshaped, ...updated]) changed.spuIds.add(spuId);
  for (const spuId of leftSpuIds) changed.spuIds.add(spuId);

  return readRevisions(sql, [...saved.map(({ id }) => id), ...plan.unchanged]);
}

function toColumns({ after, row }: Creation, spuId: number, ids: Ids): Columns {
  return {
    spu_id: spuId,
    sku_code: after.sku,
    barcode: after.barcode,
    sku_name: after.title,
    tm_id: ids.brand(after.brand),
    category3_id: ids.categories(after.category)[2],
    price: fromCents(after.price),
    stock: after.stock,
    sku_default_img: after.image,
    sku_desc: row.description ?? null,
    weight: after.weight,
    is_sale: after.onSale,
    awaits_price: after.awaitsPrice,
    sale_count: after.saleCount,
    comment_count: after.commentCount,
  };
}

/** Lets go of what belongs to the SPUs that these SKUs are leaving. */
async function leaveSpus(sql: Sql, movers: readonly Update[]): Promise<void> {
  if (movers.length === 0) return;
  const skuIds = movers.map(({ before }) => before.id);
  await deleteAmong(sql, 'sku_sale_attr_value', 'sku_id', skuIds);
  await sql.execute('UPDATE sku_image SET spu_img_id = NULL WHERE sku_id IN (?)', [skuIds]);
}
