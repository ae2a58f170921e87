import { Rejection, UNCATEGORISED, type ImportAttribute, type SaleAttrInput } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { uniq } from 'es-toolkit';
import type { Changed } from '../../outbox/catalogue-writer';
import { savePictures } from '../../spus/save-pictures';
import { saveSaleAttributes } from '../../spus/save-sale-attributes';
import { given, insertEach, updateEach, type Columns } from '../../storage/bulk-statements';
import type { ProductChange } from '../planning/plan-products';
import { resolveNames } from './resolve-names';
import { saveLogo } from './save-shared';

/** Creates and updates products that have no SKU. */
export async function saveProducts(
  sql: Sql,
  changes: readonly ProductChange[],
  changed: Changed,
): Promise<void> {
  const products = changes.map((change) => ({
    ...change,
    brand: change.fields.brand === undefined ? (change.before?.brand ?? null) : change.fields.brand,
    category: change.fields.category ?? change.before?.category ?? UNCATEGORISED,
  }));
  const ids = await resolveNames(sql, products);
  const columnsOf = ({ brand, category, fields, before }: (typeof products)[number]): Columns => ({
    tm_id: ids.brand(brand),
    category3_id: ids.categories(category)[2],
    spu_name: fields.spuName,
    description: fields.spuDescription ?? (before ? undefined : null),
  });
  const updated = products.flatMap((product) =>
    product.before ? [[product, product.before.id] as const] : [],
  );
  await updateEach(
    sql,
    'spu_info',
    updated.map(([product, id]) => ({ id, columns: given(columnsOf(product)) })),
  );
  const created = await insertEach(
    sql,
    'spu_info',
    products.filter(({ before }) => !before),
    (product) => ({ spu_code: product.code, ...columnsOf(product) }),
  );

  for (const [{ fields, brand }, id] of [...updated, ...created]) {
    const pictures = (urls: readonly string[]): { imgUrl: string }[] => urls.map((imgUrl) => ({ imgUrl }));
    if (fields.spuImages) await savePictures(sql, 'spu_image', id, pictures(fields.spuImages));
    if (fields.posters) await savePictures(sql, 'spu_poster', id, pictures(fields.posters));
    if (fields.brandLogo && brand) await saveLogo(sql, ids.brand(brand) ?? 0, fields.brandLogo, changed);
    const refusal =
      fields.spuOptions && (await saveSaleAttributes(sql, id, toSaleAttributes(fields.spuOptions)));
    // Names and values are distinct, and the product is locked with no SKU to use them.
    if (refusal instanceof Rejection) throw new Error(refusal.message);
    changed.spuIds.add(id);
  }
}

function toSaleAttributes(values: readonly ImportAttribute[]): SaleAttrInput[] {
  return uniq(values.map(({ name }) => name)).map((saleAttrName) => ({
    saleAttrName,
    spuSaleAttrValueList: uniq(values.flatMap(({ name, value }) => (name === saleAttrName ? value : []))).map(
      (saleAttrValueName) => ({ saleAttrValueName }),
    ),
  }));
}
