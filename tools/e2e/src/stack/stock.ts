import { randomInt } from 'node:crypto';
import { huojia, scratchFile } from './home';
import { sql } from './servers';

/** Tests share one shop, so each keeps to names of its own. */
export const uniqueName = () => `zq${randomInt(1e11, 1e12)}`;

export function toCsv(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const line = (cells) => cells.map((cell) => `"${String(cell ?? '').replaceAll('"', '""')}"`).join(',');
  return [columns, ...rows.map((row) => columns.map((column) => row[column]))].map(line).join('\n');
}

/**
 * Imports rows of the plain catalogue file under a new first-level category. Gives the SKUs' ids in the rows' order,
 * and `within`, the search parameter that keeps to them.
 */
export async function stock(rows) {
  const name = uniqueName();
  const named = rows.map((row, index) => ({
    sku: `${name}-${index}`,
    price: 10,
    ...row,
    product: row.product && `${name}-${row.product}`,
    category: `${name} > ${row.category ?? '百货 > 杂货'}`,
  }));
  const { status, stdout, stderr } = await huojia('import', scratchFile(toCsv(named)), '--json');
  if (status !== 0) throw new Error(`The import gave ${status}: ${stderr}${stdout}`);

  const [category] = await sql('SELECT id FROM base_category1 WHERE name = ?', [name]);
  const skus = await sql('SELECT id, sku_code FROM sku_info WHERE sku_code IN (?)', [
    named.map(({ sku }) => sku),
  ]);
  const idOf = new Map(skus.map(({ id, sku_code }) => [sku_code, id]));
  return { name, within: { category1Id: category.id }, ids: named.map(({ sku }) => idOf.get(sku)) };
}

export const idsOf = (result) => result.goodsList.map(({ id }) => id);

export const attributeNamed = (result, name) => result.attrsList.find(({ attrName }) => attrName === name);

export function countsOf(result, name) {
  const { attrValueList, counts } = attributeNamed(result, name);
  return Object.fromEntries(attrValueList.map((value, index) => [value, counts[index]]));
}

/** A value of `props`, written as a gmall storefront writes it. */
export const prop = (result, name, value) => `${attributeNamed(result, name).attrId}:${value}:${name}`;
