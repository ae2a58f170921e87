/** The requests of `huojia import --gmall`. A gmall database's tables and columns have the same names as ours. */
import { z } from 'zod';
import { flag, id, integer, number, text } from '../http/lenient';
import { MAX_PRICE } from '../http/money';
import { ErrorDetail } from '../http/result';
import { ImportConflict } from './import';
import { ImportChanges } from './import-changes';
import { LIMITS } from './sku-input';
import { MAX_BATCH_SKUS, SkuRevision } from './snapshot';

const orNull = <T>(schema: z.ZodType<T>): z.ZodType<T | null> =>
  z.preprocess(
    (value) => (value === undefined || (typeof value === 'string' && !value.trim()) ? null : value),
    schema.nullable(),
  );
const decimal = (max: number, places: number): z.ZodType<number> =>
  number(0, max).transform((value) => Number(value.toFixed(places)));

const name = text(LIMITS.name);
const url = text(LIMITS.url);
const bit = flag.transform(Number);
const picture = { id, img_name: orNull(text(LIMITS.title)), img_url: url };

/** The schema of each table's rows. Parents come before their children. */
export const GMALL_ROWS = {
  base_category1: z.object({ id, name }),
  base_category2: z.object({ id, name, category1_id: id }),
  base_category3: z.object({ id, name, category2_id: id }),
  base_trademark: z.object({ id, tm_name: name, logo_url: orNull(url) }),
  base_sale_attr: z.object({ id, name }),
  base_attr_info: z.object({ id, attr_name: name, category_id: id, category_level: integer(1, 3) }),
  base_attr_value: z.object({ id, value_name: text(LIMITS.attributeValue), attr_id: id }),
  spu_info: z.object({
    id,
    spu_name: text(LIMITS.title),
    description: orNull(text(LIMITS.description)),
    category3_id: id,
    tm_id: orNull(id),
  }),
  spu_image: z.object({ ...picture, spu_id: id }),
  spu_poster: z.object({ ...picture, spu_id: id }),
  spu_sale_attr: z.object({ id, spu_id: id, base_sale_attr_id: id, sale_attr_name: name }),
  spu_sale_attr_value: z.object({
    id,
    spu_id: id,
    base_sale_attr_id: id,
    sale_attr_value_name: text(LIMITS.attributeValue),
  }),
  sku_info: z.object({
    id,
    spu_id: id,
    price: decimal(MAX_PRICE, 2),
    sku_name: text(LIMITS.title),
    sku_desc: orNull(text(LIMITS.description)),
    weight: orNull(decimal(9_999_999, 3)),
    tm_id: orNull(id),
    category3_id: id,
    sku_default_img: orNull(url),
    is_sale: bit,
    create_time: orNull(integer(1)).describe('Unix seconds. Read only when the SKU is first imported'),
  }),
  sku_image: z.object({ ...picture, sku_id: id, spu_img_id: orNull(id), is_default: bit }),
  sku_attr_value: z.object({ id, sku_id: id, attr_id: id, value_id: id }),
  sku_sale_attr_value: z.object({ id, sku_id: id, spu_id: id, sale_attr_value_id: id }),
} as const;
export type GmallTable = keyof typeof GMALL_ROWS;
export const GMALL_TABLES = Object.keys(GMALL_ROWS) as GmallTable[];
export type GmallRow = { id: number } & Record<string, string | number | null>;

/** For SPUs and SKUs, the child tables whose rows are sent with them, and the children's foreign key column. */
export const GMALL_CHILDREN: Partial<Record<GmallTable, { column: string; tables: readonly GmallTable[] }>> =
  {
    spu_info: {
      column: 'spu_id',
      tables: ['spu_image', 'spu_poster', 'spu_sale_attr', 'spu_sale_attr_value'],
    },
    sku_info: { column: 'sku_id', tables: ['sku_image', 'sku_attr_value', 'sku_sale_attr_value'] },
  };
/** The tables that are sent in pages of their own, which are all but the child tables. */
export const GMALL_OWNERS = GMALL_TABLES.filter(
  (table) => !Object.values(GMALL_CHILDREN).some(({ tables }) => tables.includes(table)),
);

/** Unique keys that we have and gmall lacks. Each lists the name's column, then the columns within which it is unique. */
export const GMALL_UNIQUE_NAMES: Partial<Record<GmallTable, readonly [string, ...string[]]>> = {
  base_category1: ['name'],
  base_category2: ['name', 'category1_id'],
  base_category3: ['name', 'category2_id'],
  base_trademark: ['tm_name'],
  base_sale_attr: ['name'],
  base_attr_value: ['value_name', 'attr_id'],
  spu_sale_attr_value: ['sale_attr_value_name', 'spu_id', 'base_sale_attr_id'],
};

/** Makes a duplicate name unique by appending the row's id, so that both rows can be imported. */
export function withIdInName(original: unknown, rowId: number): string {
  const suffix = ` (${rowId})`;
  return (
    Array.from(String(original))
      .slice(0, LIMITS.name - suffix.length)
      .join('') + suffix
  );
}

const Owner = z.enum(GMALL_OWNERS);

/** Reserves the ranges of ids that the gmall database uses. */
export const GmallClaim = z.object({
  dryRun: z.boolean(),
  idRanges: z
    .partialRecord(z.enum(GMALL_TABLES), z.object({ lowest: id, highest: id }))
    .describe('Absent for an empty table'),
});
export type GmallClaim = z.infer<typeof GmallClaim>;

const runOptions = {
  runId: id.optional().describe('From `import/runs`. A step without one cannot be undone'),
  overwrite: z.boolean().optional().describe("Takes gmall's values even where they were edited here"),
};

/** The rows of one table whose ids are above `after` and at most `upTo`, with their child rows. */
export const GmallPage = z.object({
  ...runOptions,
  isAnotherDatabase: z
    .boolean()
    .optional()
    .describe(
      'A SKU whose title differs is taken for other goods, and keeps nothing of the SKU that had its id',
    ),
  dryRun: z.boolean(),
  table: Owner,
  after: z.int().min(0),
  upTo: id
    .nullable()
    .describe('Null on the last page. An imported row in this range that the page lacks is gone'),
  refusedIds: z.array(id).describe('Rows that gmall still has, but that cannot be imported as they are now'),
  rows: z.object(
    Object.fromEntries(GMALL_TABLES.map((table) => [table, z.array(GMALL_ROWS[table]).optional()])),
  ) as unknown as z.ZodType<Partial<Record<GmallTable, GmallRow[]>>>,
});
export type GmallPage = z.infer<typeof GmallPage>;

export const GmallPageOutcome = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  withdrawn: z.int().describe('SKUs that were on sale, and are not now'),
  retitled: z.int().describe('SKUs whose id gmall now gives to goods of another title'),
  conflicts: z.array(ImportConflict),
  changes: ImportChanges.optional().describe('Only on a dry run'),
  postponedIds: z.array(z.int()).describe('Rows that refer to one that was deleted here'),
  needsAnotherPass: z.boolean().describe('Whether importing all tables again would bring those rows'),
  goneIds: z.array(z.int()),
  skus: z.array(SkuRevision),
});
export type GmallPageOutcome = z.infer<typeof GmallPageOutcome>;

export const GmallRemoval = z.object({
  ...runOptions,
  dryRun: z.boolean().optional(),
  table: Owner,
  ids: z.array(id).max(MAX_BATCH_SKUS),
});
export type GmallRemoval = z.infer<typeof GmallRemoval>;

export const GmallRemovalOutcome = z.object({
  deleted: z.int(),
  conflicts: z.array(ImportConflict),
  kept: z.array(z.object({ id: z.int(), reason: z.string(), error: ErrorDetail })),
  skus: z.array(SkuRevision),
});
export type GmallRemovalOutcome = z.infer<typeof GmallRemovalOutcome>;
