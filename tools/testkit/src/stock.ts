/** Adds goods to the shop for a test, and reads search results. */
import { chunk } from 'es-toolkit';
import { randomInt } from 'node:crypto';
import { asStaff, dataOf } from './api';
import { eventually } from './eventually';
import { sql } from './servers';

/** Tests share one shop, so each uses names that no other test has. */
export const uniqueName = () => `zq${randomInt(1e11, 1e12)}`;

/** Converts a row of the plain catalogue file to the form that the import route takes. */
function toImportRow({ category, ...row }, line) {
  const cells = Object.entries(row).map(([column, value]) => [column, value ?? '']);
  const [top, middle, leaf = middle] = category.split(' > ');
  const isAttribute = ([column]) => column.startsWith('attr:');
  return {
    ...Object.fromEntries(cells.filter((cell) => !isAttribute(cell))),
    line,
    category: [top, middle, leaf],
    attrs: cells
      .filter((cell) => isAttribute(cell) && cell[1] !== '')
      .map(([column, value]) => ({ name: column.slice('attr:'.length), value })),
  };
}

/**
 * Imports rows of the plain catalogue file under a new first-level category. Returns the SKUs' ids in the rows' order,
 * and `within`, the search parameter that selects only them.
 */
export async function importGoods(rows) {
  const name = uniqueName();
  const named = rows.map((row, index) => ({
    sku: `${name}-${index}`,
    price: 10,
    ...row,
    product: row.product && `${name}-${row.product}`,
    category: `${name} > ${row.category ?? '百货 > 杂货'}`,
  }));
  const saved = [];
  for (const batch of chunk(
    named.map((row, index) => toImportRow(row, index + 1)),
    1000,
  )) {
    const attributeNames = [
      ...new Set(batch.flatMap(({ attrs }) => attrs.map((attribute) => attribute.name))),
    ];
    const { refused, skus } = await dataOf(
      asStaff('/admin/product/import/rows', { attributeNames, rows: batch }),
    );
    expect(refused).toEqual([]);
    saved.push(skus);
  }

  const [category] = await sql('SELECT id FROM base_category1 WHERE name = ?', [name]);
  const skus = await sql('SELECT id, sku_code FROM sku_info WHERE sku_code IN (?)', [
    named.map(({ sku }) => sku),
  ]);
  const idOf = new Map(skus.map(({ id, sku_code }) => [sku_code, id]));
  return {
    name,
    within: { category1Id: category.id },
    ids: named.map(({ sku }) => idOf.get(sku)),
    revisionBatches: saved,
  };
}

/** Like `importGoods`, but it also waits until the goods are searchable. */
export async function stock(rows) {
  const { revisionBatches, ...goods } = await importGoods(rows);
  for (const skus of revisionBatches) {
    await eventually(async () =>
      expect((await dataOf(asStaff('/admin/list/pending', { skus }))).skuIds).toEqual([]),
    );
  }
  return goods;
}

export const idsOf = (result) => result.goodsList.map(({ id }) => id);

export const attributeNamed = (result, name) => result.attrsList.find(({ attrName }) => attrName === name);

/** Returns the facet counts of an attribute, by value. */
export function countsOf(result, name) {
  const { attrValueList, counts } = attributeNamed(result, name);
  return Object.fromEntries(attrValueList.map((value, index) => [value, counts[index]]));
}

/** Builds an attribute filter for the search parameter `props`, in the form that a gmall storefront sends. */
export const prop = (result, name, value) => `${attributeNamed(result, name).attrId}:${value}:${name}`;
