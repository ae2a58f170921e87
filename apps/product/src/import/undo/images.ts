/** Catalogue rows as the journal sees them: an image is a row's values by field. */
import type { Sql } from '@huojia/platform/mysql';
import { isEqual, omit } from 'es-toolkit';
import { hash } from 'node:crypto';

export type Image = Record<string, unknown>;
export type Images = Map<number, Image>;

/** The column that names a row of each table, with parents before their children. */
export const NAME_COLUMNS = {
  base_category1: 'name',
  base_category2: 'name',
  base_category3: 'name',
  base_trademark: 'tm_name',
  base_sale_attr: 'name',
  base_attr_info: 'attr_name',
  base_attr_value: 'value_name',
  spu_info: 'spu_name',
  spu_image: 'img_url',
  spu_poster: 'img_url',
  spu_sale_attr: 'sale_attr_name',
  spu_sale_attr_value: 'sale_attr_value_name',
  sku_info: 'sku_name',
} as const;
export type Table = keyof typeof NAME_COLUMNS;
export const TABLES = Object.keys(NAME_COLUMNS) as Table[];
export const SPU_PARTS: readonly Table[] = [
  'spu_image',
  'spu_poster',
  'spu_sale_attr',
  'spu_sale_attr_value',
];

export interface Picture {
  img_name: string | null;
  img_url: string;
  is_default: number;
}

/** The sale values that a SKU has picked among its SPU's. */
export interface Choices {
  spuId: number;
  valueIds: number[];
  /** In the order of `valueIds`. A gmall import tells its own choices from staff's by these, so an undo keeps them. */
  rowIds: number[];
}

/** Any save renews the rows' ids. */
export const areSameChoices = (one?: Choices, other?: Choices): boolean =>
  one?.spuId === other?.spuId && isEqual(one?.valueIds, other?.valueIds);

/** Every save gives a SKU's child rows new ids, so they are fields of its image: `pictures`, and `attr:ID`. */
export async function readImages(
  sql: Sql,
  table: Table,
  column: string,
  values: readonly unknown[],
  lock = false,
): Promise<Images> {
  const rows = await sql.rowsIn<Image & { id: number }>(
    `SELECT *, CAST(create_time AS CHAR) AS create_time FROM ${table} ${column === 'id' ? 'FORCE INDEX (PRIMARY)' : ''}
     WHERE ${column} IN (?)${lock ? ' FOR UPDATE' : ''}`,
    values,
  );
  const images: Images = new Map(rows.map((row) => [row.id, omit(row, ['id', 'update_time'])]));
  if (table !== 'sku_info') return images;

  const skuIds = [...images.keys()];
  for (const image of images.values()) image['pictures'] = [];
  for (const { skuId, ...picture } of await sql.rowsIn<Picture & { skuId: number }>(
    'SELECT sku_id AS skuId, img_name, img_url, is_default FROM sku_image WHERE sku_id IN (?) ORDER BY id',
    skuIds,
  ))
    (images.get(skuId)?.['pictures'] as Picture[]).push(picture);
  for (const link of await sql.rowsIn<Record<'sku_id' | 'attr_id' | 'value_id', number>>(
    'SELECT sku_id, attr_id, value_id FROM sku_attr_value WHERE sku_id IN (?) ORDER BY id',
    skuIds,
  ))
    Object.assign(images.get(link.sku_id) ?? {}, { [`attr:${link.attr_id}`]: link.value_id });
  return images;
}

/** By SKU id. A SKU that has picked nothing is absent. */
export async function readChoices(
  sql: Sql,
  column: 'spu_id' | 'sku_id',
  ids: readonly number[],
): Promise<Map<number, Choices>> {
  const choices = new Map<number, Choices>();
  for (const { id, skuId, spuId, valueId } of await sql.rowsIn<
    Record<'id' | 'skuId' | 'spuId' | 'valueId', number>
  >(
    `SELECT id, sku_id AS skuId, spu_id AS spuId, sale_attr_value_id AS valueId FROM sku_sale_attr_value
     WHERE ${column} IN (?) ORDER BY sale_attr_value_id`,
    ids,
  )) {
    const { valueIds = [], rowIds = [] } = choices.get(skuId) ?? {};
    choices.set(skuId, { spuId, valueIds: [...valueIds, valueId], rowIds: [...rowIds, id] });
  }
  return choices;
}

/** Empty fields are left out, so that a column which a later release adds does not look like an edit. */
export function digestOfImage(image: Image): string {
  const filled = Object.keys(image)
    .filter((field) => image[field] !== null)
    .sort();
  return hash('sha1', JSON.stringify(filled.map((field) => [field, image[field]])), 'base64').slice(0, 12);
}

/** Fields that mean something only together, and so are taken back together or not at all. */
const GROUP_OF: Partial<Record<string, string>> = {
  awaits_price: 'is_sale',
  sku_default_img: 'pictures',
  category_level: 'category_id',
};
export const groupOf = (field: string): string => GROUP_OF[field] ?? field;
