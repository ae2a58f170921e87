/** What an importer sends to product, and what it hears back. Fields are named as a catalogue file's columns. */
import { z } from 'zod';
import { MAX_BATCH_SKUS, SkuRevision } from './goods';
import { clearable, flag, integer, list, number, optional, price, text } from './lenient';
import { LIMITS } from './sku-input';

/** The most attribute columns in one file. A whole shop's export has far more than any one SKU. */
export const MAX_ATTRIBUTE_COLUMNS = 1000;

/** Ways to recognise a SKU, the surest first. Each of them includes the code, or the lack of one. */
export const KEY_KINDS = ['code', 'barcode', 'options', 'title', 'everything'] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

const name = text(LIMITS.name);
const urls = list(text(LIMITS.url), LIMITS.imagesPerSku);

export const ImportAttribute = z.object({ name, value: text(LIMITS.attributeValue) });
export type ImportAttribute = z.infer<typeof ImportAttribute>;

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
  product: clearable(text(LIMITS.code)),
  title: optional(text(LIMITS.title)),
  brand: clearable(name),
  category: optional(z.tuple([name, name, name])),
  price: optional(price),
  stock: clearable(integer(-2_147_483_647)),
  image: clearable(text(LIMITS.url)),
  images: optional(urls).describe('The whole gallery, in order'),
  description: clearable(text(LIMITS.description)),
  weight: clearable(number(0, 9_999_999)),
  onSale: optional(flag),
  saleCount: optional(integer(0)),
  commentCount: optional(integer(0)),
  attrs: z
    .array(ImportAttribute)
    .max(LIMITS.attributesPerSku, `a SKU can have at most ${LIMITS.attributesPerSku} attributes`)
    .default([]),
  options: optional(z.array(ImportAttribute).max(LIMITS.attributesPerSku)).describe(
    'Sale values, stated outright',
  ),
  brandLogo: optional(text(LIMITS.url)),
  spuName: optional(text(LIMITS.title)),
  spuDescription: optional(text(LIMITS.description)),
  spuImages: optional(urls),
  posters: optional(urls),
});
export type ImportRow = z.infer<typeof ImportRow>;

type Clearable = 'barcode' | 'product' | 'brand' | 'image' | 'description';

/** An `ImportRow` as it is sent, with its price in currency units. */
export type FileRow = Omit<ImportRow, Clearable | 'keys' | 'stock' | 'weight'> &
  Partial<Record<Clearable, string> & Record<'stock' | 'weight', number | ''> & { keys: KeyKind[] }>;

export type CategoryNames = [string, string, string];
export const UNCATEGORISED: CategoryNames = ['未分类', '未分类', '未分类'];

export const ImportBatch = z.object({
  dryRun: optional(flag),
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
  // Checked one by one later, so that a bad row does not take the others with it.
  rows: z.array(z.looseObject({ line: integer(1) })).max(MAX_BATCH_SKUS),
});
export type ImportBatch = z.infer<typeof ImportBatch>;

export const RefusedRow = z.object({ line: z.int(), reason: z.string() });
export type RefusedRow = z.infer<typeof RefusedRow>;

export const ImportOutcome = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  refused: z.array(RefusedRow),
  /** Lines whose SKU would be on sale, but for its price of zero. */
  unpricedLines: z.array(z.int()),
  /** Unchanged SKUs too: an earlier run may have ended before they were searchable. Empty on a dry run. */
  skus: z.array(SkuRevision),
});
export type ImportOutcome = z.infer<typeof ImportOutcome>;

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

/** Equal for two SKUs exactly when that key cannot tell them apart. Undefined when its main field is empty. */
export function keyOf(kind: KeyKind, identity: SkuIdentity): string | undefined {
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

/** The keys by which a row with a new code may be a stored SKU that has none yet. */
export function keysBesideCode(identity: SkuIdentity): KeyKind[] {
  return (['barcode', identity.product ? 'options' : 'title'] as const).filter((kind) =>
    keyOf(kind, identity),
  );
}
