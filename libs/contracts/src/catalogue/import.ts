/** The requests and responses of a file import. Fields are named after the columns of a catalogue file. */
import { wordFileProblem, type Audience, type Problem } from '@huojia/messages';
import { z } from 'zod';
import { describedAs } from '../http/described-as';
import { issue } from '../http/issues';
import { clearable, flag, id, integer, list, number, optional, price, text } from '../http/lenient';
import { checkPeriod, dateTime, periodInput } from '../http/period';
import { ErrorDetail } from '../http/result';
import { ImportChanges } from './import-changes';
import { mapCounters } from './sku-counters';
import { LIMITS, listPriceInput } from './sku-input';
import { MAX_BATCH_SKUS, SkuRevision } from './snapshot';
import { Tags } from './tags';

/** The most attribute columns in one file. An export lists any further attributes in `moreAttributes`. */
export const MAX_ATTRIBUTE_COLUMNS = 1000;

/** The keys by which a row can match a stored SKU, the most reliable first. Each includes the code, or the lack of one. */
export const KEY_KINDS = ['code', 'barcode', 'options', 'title', 'everything'] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

const name = text(LIMITS.name);
const urls = list(text(LIMITS.url), LIMITS.imagesPerSku);

export const ImportAttribute = z.object({ name, value: text(LIMITS.attributeValue) });
export type ImportAttribute = z.infer<typeof ImportAttribute>;

export const countAttributes = (values: readonly { name: string }[]): number =>
  new Set(values.map((value) => value.name)).size;

/** A reduced price with dates, as other platforms keep one beside the regular price. It becomes a scheduled price. */
export const DatedOffer = z
  .object({ price: price.refine((cents) => cents > 0, issue('cell.notAboveZero', {})), ...periodInput })
  .superRefine(checkPeriod);
export type DatedOffer = z.infer<typeof DatedOffer>;

/** An absent field leaves the stored value alone, and "" clears it. */
export const ImportRow = z.object({
  line: integer(1),
  keys: z
    .array(z.enum(KEY_KINDS))
    .max(KEY_KINDS.length)
    .default([...KEY_KINDS])
    .describe('The keys that no other row of the file shares. Only the sender has seen the whole file'),
  hasCodelessTwin: optional(flag).describe('Whether a row with no code has one of its other keys'),
  sku: optional(text(LIMITS.code)),
  barcode: clearable(text(LIMITS.code)),
  variantId: clearable(text(LIMITS.code)),
  product: clearable(text(LIMITS.code)),
  title: optional(text(LIMITS.title)),
  brand: clearable(name),
  category: optional(z.tuple([name, name, name])),
  price: optional(price),
  listPrice: listPriceInput,
  offer: clearable(DatedOffer).describe('Replaces the offer that an earlier import gave the SKU'),
  tags: optional(Tags).describe('Replaces all of its tags'),
  stock: clearable(integer(-2_147_483_647)),
  image: clearable(text(LIMITS.url)),
  images: optional(urls).describe('The whole gallery, in order'),
  description: clearable(text(LIMITS.description)),
  weight: clearable(number(0, 9_999_999)),
  onSale: optional(flag),
  ...mapCounters(() => optional(integer(0))),
  attrs: z
    .array(ImportAttribute)
    .max(
      LIMITS.attributeValuesPerSku,
      issue('import.tooManyValues', { max: LIMITS.attributeValuesPerSku, withStored: false }),
    )
    .refine(
      (values) => countAttributes(values) <= LIMITS.attributesPerSku,
      issue('import.tooManyAttributes', { max: LIMITS.attributesPerSku, withStored: false }),
    )
    .default([])
    .describe('An attribute with several values has an entry for each'),
  options: optional(z.array(ImportAttribute).max(LIMITS.attributesPerSku)).describe(
    'Sale values that the file gives explicitly',
  ),
  brandLogo: optional(text(LIMITS.url)),
  spuName: optional(text(LIMITS.title)),
  spuDescription: optional(text(LIMITS.description)),
  spuImages: optional(urls),
  posters: optional(urls),
  spuOptions: optional(z.array(ImportAttribute).max(LIMITS.skusPerSpu)).describe(
    'The sale values of a product that has no SKU',
  ),
  exportStamp: optional(text(10_000)).describe(
    'From an export. Only the cells changed since then are applied',
  ),
  isCopy: optional(flag).describe('Whether the row shares its stamp with another, and is not the original'),
});
export type ImportRow = z.infer<typeof ImportRow>;

type Clearable = 'barcode' | 'variantId' | 'product' | 'brand' | 'image' | 'description';

/** An `ImportRow` as it is sent, with its prices in currency units. */
export type FileRow = Omit<ImportRow, Clearable | 'keys' | 'stock' | 'weight' | 'listPrice' | 'offer'> &
  Partial<
    Record<Clearable, string> &
      Record<'stock' | 'weight' | 'listPrice', number | ''> & { keys: KeyKind[]; offer: DatedOffer | '' }
  >;

export type CategoryNames = [string, string, string];
export const UNCATEGORISED: CategoryNames = ['未分类', '未分类', '未分类'];

export const ImportBatch = z.object({
  dryRun: optional(flag),
  runId: optional(id).describe('From `import/runs`. A batch without one cannot be undone'),
  source: optional(z.string().max(LIMITS.title)).describe(
    "The file's name, by which a corrected export is recognised",
  ),
  overwrite: optional(flag).describe('Applies every cell of a stamped row, changed or not'),
  hasMoreAttributes: optional(flag).describe('Whether the file has the column `moreAttributes`'),
  hasCodes: optional(flag).describe(
    'False when the file has no column of codes, so that a barcode finds a SKU that has one',
  ),
  attributeNames: z
    .array(name)
    .max(MAX_ATTRIBUTE_COLUMNS)
    .default([])
    .describe("The file's attribute columns. A SKU loses those of them that its row does not give"),
  optionNames: z
    .array(name)
    .max(MAX_ATTRIBUTE_COLUMNS)
    .default([])
    .describe('Likewise for its option columns'),
  // Rows are validated one by one later, so that a bad row does not fail its whole batch.
  rows: z.array(describedAs(z.looseObject({ line: integer(1) }), ImportRow)).max(MAX_BATCH_SKUS),
});
export type ImportBatch = z.infer<typeof ImportBatch>;

export const RejectedRow = z.object({
  line: z.int(),
  reason: z.string().describe('The messages of `errors`, joined'),
  errors: z.array(ErrorDetail).describe("The causes. A `field` is the file's column, as in `attr:颜色`"),
});
export type RejectedRow = z.infer<typeof RejectedRow>;

export function toRejectedRow(line: number, problems: readonly Problem[], audience: Audience): RejectedRow {
  const errors = problems.map((each) => wordFileProblem(each, audience));
  const reason = errors.map(({ message }) => message).join(audience.language === 'zh' ? '；' : '; ');
  return { line, reason, errors };
}

/** Something that an import left as it is, because the shop and the source have both changed it. */
export const ImportConflict = z.object({
  line: z.int().describe("For a gmall database, the row's id"),
  table: z.string().optional().describe('For a gmall database'),
  column: z.string().nullable().describe('Null where the whole row was deleted on one side'),
  shop: z.string().nullable().describe('The value that was kept. Null where it has been deleted'),
  source: z.string().nullable().describe('The value that was not applied. Null where it has been deleted'),
});
export type ImportConflict = z.infer<typeof ImportConflict>;

const LONGEST_SHOWN = 200;

/** Shortens a value for an import's report. */
export const truncateForReport = (value: string): string =>
  value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN).toWellFormed()}…` : value;

export const ImportCounts = z.object({ created: z.int(), updated: z.int(), unchanged: z.int() });
export type ImportCounts = z.infer<typeof ImportCounts>;

export const ImportOutcome = ImportCounts.extend({
  emptyProducts: ImportCounts.describe('Rows about a product that has no SKU'),
  withdrawn: z.int().describe('SKUs that were on sale, and are not now'),
  outdated: z.int().describe('Unedited rows of an export whose SKU has changed since'),
  conflicts: z.array(ImportConflict),
  warnings: z.array(ErrorDetail.extend({ line: z.int() })),
  changes: ImportChanges.optional().describe('Only on a dry run'),
  refused: z.array(RejectedRow),
  /** Lines whose SKU would be on sale, but for its price of zero. */
  unpricedLines: z.array(z.int()),
  /** Includes unchanged SKUs, since an earlier run may have ended before they were searchable. It is empty on a dry run. */
  skus: z.array(SkuRevision),
});
export type ImportOutcome = z.infer<typeof ImportOutcome>;

/** What an importer compares its deletions and withdrawals with, to ask before a mass change. */
export const ShopSize = z.object({
  onSale: z.int().describe('SKUs on sale'),
  fromGmall: z.int().describe('SKUs that a gmall import brought'),
  fromGmallOnSale: z.int(),
});
export type ShopSize = z.infer<typeof ShopSize>;

export const NewImportRun = z.object({
  source: text(LIMITS.title).describe("The file's or database's name"),
});
export type NewImportRun = z.infer<typeof NewImportRun>;

export const ImportRunId = z.object({ id: z.int() });

/** How long the last import can be undone. */
export const UNDO_DAYS = 30;

/** The last import that changed something. The counts are of the SKUs that are still to be undone. */
export const LastImport = z.object({
  id: z.int(),
  source: z.string(),
  actor: z.string(),
  time: dateTime,
  isFinished: z.boolean(),
  created: z.int(),
  updated: z.int(),
  deleted: z.int(),
  steps: z.int().describe('How many calls of `undo` it takes'),
});
export type LastImport = z.infer<typeof LastImport>;

/** A row or field that an undo did not put back. */
export const LeftAlone = z.object({
  table: z.string(),
  id: z.int(),
  name: z.string(),
  field: z.string().nullable().describe('Null for the whole row'),
  cause: z
    .enum(['changed', 'deleted', 'inUse', 'inSale', 'blocked'])
    .describe('`blocked`: its old name is taken, or what it referred to is gone'),
});
export type LeftAlone = z.infer<typeof LeftAlone>;

/** The result of undoing one batch. The counts are of SKUs. */
export const UndoOutcome = z.object({
  removed: z.int().describe('The import had created them'),
  reverted: z.int(),
  restored: z.int().describe('The import had deleted them'),
  leftAlone: z.array(LeftAlone),
  skus: z.array(SkuRevision),
  isDone: z.boolean(),
});
export type UndoOutcome = z.infer<typeof UndoOutcome>;

/** The fields of a row, or of a stored SKU, from which keys are made. */
export interface SkuIdentity {
  sku?: string | null;
  barcode?: string | null;
  product?: string | null;
  title?: string;
  /** In the order of the file's columns. */
  attrs: readonly ImportAttribute[];
  options?: readonly ImportAttribute[];
}

/** Returns text that is equal for two SKUs exactly when that key cannot tell them apart, or undefined if they lack the key. */
export function matchKeyOf(kind: KeyKind, identity: SkuIdentity): string | undefined {
  const { sku, barcode, product, title, attrs, options = [] } = identity;
  const key = (isGiven: unknown, ...parts: unknown[]): string | undefined =>
    isGiven ? JSON.stringify([kind, sku || '', ...parts]) : undefined;
  switch (kind) {
    case 'code':
      return key(sku);
    case 'barcode':
      return key(barcode, barcode);
    case 'options':
      return key(product, product, attrs, options);
    case 'title':
      return key(title, product || '', title);
    case 'everything':
      return key(
        sku || barcode || product || title,
        barcode || '',
        product || '',
        title || '',
        attrs,
        options,
      );
  }
}

/** Returns the keys by which a row with a new code may match a stored SKU that has no code yet. */
export function keysBesideCode(identity: SkuIdentity): KeyKind[] {
  return (['barcode', identity.product ? 'options' : 'title'] as const).filter((kind) =>
    matchKeyOf(kind, identity),
  );
}
