/** What the undo journal stores for one transaction of an import. Entries are kept as JSON, so their field names must stay. */
import type { GmallTable } from '@huojia/contracts';
import { isEqual } from 'es-toolkit';
import { hash } from 'node:crypto';

/** The column that holds a row's name, for each journalled table. Parents come before their children. */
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
export type JournalledTable = keyof typeof NAME_COLUMNS;
export const JOURNALLED_TABLES = Object.keys(NAME_COLUMNS) as JournalledTable[];
export const SPU_CHILD_TABLES: readonly JournalledTable[] = [
  'spu_image',
  'spu_poster',
  'spu_sale_attr',
  'spu_sale_attr_value',
];

/**
 * A row's values by column. A SKU's state also holds its child rows, as the fields `pictures`, `offer` and
 * `attr:ID`. They cannot be tracked by id, because every save gives them new ids. An `attr:ID` holds the id of the one
 * value, or a sorted array of several.
 */
export type RowState = Record<string, unknown>;
export type RowStates = Map<number, RowState>;

export interface PictureState {
  img_name: string | null;
  img_url: string;
  is_default: number;
}

/** The sale values that a SKU has chosen among those of its SPU. */
export interface SaleChoices {
  spuId: number;
  valueIds: number[];
  /** In the order of `valueIds`. An undo restores these ids, because a gmall import recognises its own rows by them. */
  rowIds: number[];
}

export interface RowReference {
  table: JournalledTable;
  id: number;
}

/** The content of a `gmall_baseline` row. */
export interface Baseline {
  table: GmallTable;
  id: number;
  /** JSON, or null for a row that has no baseline. */
  digests: string | null;
}

export interface JournalEntry {
  /** The digest shows whether the row has been changed since. */
  created: (RowReference & { digest: string })[];
  /** The states hold only the fields that changed. */
  updated: (RowReference & { before: RowState; after: RowState })[];
  deleted: (RowReference & { before: RowState })[];
  choices: { skuId: number; before?: SaleChoices; after?: SaleChoices }[];
  /** The baselines as they were before the transaction. */
  baselines: Baseline[];
}

/** Ignores `rowIds`, because any save gives those rows new ids. */
export const areSameChoices = (one?: SaleChoices, other?: SaleChoices): boolean =>
  one?.spuId === other?.spuId && isEqual(one?.valueIds, other?.valueIds);

/** Null fields are left out, so that a column which a later release adds does not look like an edit. */
export function digestOfState(state: RowState): string {
  const filled = Object.keys(state)
    .filter((field) => state[field] !== null)
    .sort();
  return hash('sha1', JSON.stringify(filled.map((field) => [field, state[field]])), 'base64').slice(0, 12);
}

/** Some fields mean something only together with another, and so are undone with it or not at all. */
const FIELD_GROUPS: Partial<Record<string, string>> = {
  awaits_price: 'is_sale',
  sku_default_img: 'pictures',
  category_level: 'category_id',
};
export const fieldGroupOf = (field: string): string => FIELD_GROUPS[field] ?? field;
