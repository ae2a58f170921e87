/**
 * The `exportStamp` cell of an exported row: which SKU the row was, and a digest of each of its cells. An import
 * compares the row and the shop with it, to learn what each side has changed. Files keep stamps for years, so the
 * format, the order of `FIELDS` and the digest must stay as they are.
 */
import { fingerprint } from './fingerprint';
import { SKU_COUNTERS } from './sku-counters';

const VERSION = 'h1';
const ORIGINAL_FIELDS = [
  'createTime',
  'sku',
  'barcode',
  'product',
  'title',
  'brand',
  'category',
  'price',
  'stock',
  'onSale',
  'saleCount',
  'commentCount',
  'weight',
  'image',
  'images',
  'description',
  'spuName',
  'spuDescription',
  'spuImages',
  'posters',
  'brandLogo',
  'spuOptions',
] as const;
/**
 * A stamp names each of these fields by one letter, from `a` to `z`, so there can be at most 26. Counters that are
 * added later take the next letters.
 */
const FIELDS = [
  ...new Set([...ORIGINAL_FIELDS, ...(['listPrice', 'tags', 'variantId'] as const), ...SKU_COUNTERS]),
];
const LETTERS = new Map<string, string>(FIELDS.map((field, index) => [field, (index + 10).toString(36)]));
/** `h1.shop.lastSkuId.subject.entries.checksum`. The subject is `k` for a SKU or `p` for a product, then its id. */
const STAMP = /^(h1\.(\w+)\.(\w+)\.([kp])(\w+)\.(\w*))\.(\w+)$/;
/**
 * One filled cell: its column, then its 7-character digest. The column is a field's letter, or the 5-character key of
 * an attribute or option, after `A` if it has its own column and `L` if it is listed in `moreAttributes`.
 */
const ENTRY = /(?:([a-z])|([AL])([\da-z]{5}))([\da-z]{7})/g;
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff]/g;

type NamedValues = readonly { name: string; value: string }[];

/** A row or a stored SKU, with its price in currency units. An undefined field has no cell. */
export type CellValues = Partial<
  Record<
    Exclude<(typeof FIELDS)[number], 'spuOptions'>,
    string | number | boolean | readonly string[] | null
  > &
    Record<'attrs' | 'options' | 'spuOptions', NamedValues>
>;

/** Which SKU or product of which shop a stamp is about. */
export interface StampSubject {
  /** The shop's random id. */
  shop: string;
  /** The highest SKU id in the shop at the time of the export. */
  lastSkuId: number;
  /** Whether `id` is that of a product with no SKU. */
  isProduct: boolean;
  id: number;
}

/** Normalises text to one line without invisible characters, so that names which look equal are equal. */
export function toCellText(text: string): string {
  if (text === '') return text;
  return text
    .replace(INVISIBLE, '')
    .replace(/[\p{Cc}\u00a0]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

export const toCellParagraphs = (text: string): string =>
  text.replace(/\r\n?/g, '\n').trim().normalize('NFC');

/** An attribute's values have no order, so they are sorted before they are compared. */
export const toValuesCell = (values: readonly string[]): string => [...new Set(values)].sort().join('\n');

/** Returns the text of each cell by its column. A stored value and its cell, read back from a file, give equal text. */
export function cellsOf(values: CellValues): Map<string, string> {
  const cells = new Map<string, string>();
  for (const field of FIELDS) {
    if (values[field] !== undefined) cells.set(field, cellOf(field, values));
  }
  for (const { name, value } of values.attrs ?? []) {
    const column = `attr:${toCellText(name)}`;
    cells.set(column, toValuesCell([...(cells.get(column)?.split('\n') ?? []), toCellText(value)]));
  }
  for (const { name, value } of values.options ?? [])
    cells.set(`option:${toCellText(name)}`, toCellText(value));
  return cells;
}

function cellOf(field: (typeof FIELDS)[number], values: CellValues): string {
  if (field === 'spuOptions') {
    const lines = values.spuOptions?.map(({ name, value }) => `${toCellText(name)}=${toCellText(value)}`);
    return lines?.sort().join('\n') ?? '';
  }
  const value = values[field] ?? '';
  if (typeof value === 'boolean') return String(Number(value));
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value === 'string')
    return field === 'description' || field === 'spuDescription'
      ? toCellParagraphs(value)
      : toCellText(value);
  // An export leaves `images` empty where the default picture is the only one.
  if (field === 'images' && value.length === 1 && value[0] === values.image) return '';
  return value.map(toCellText).join(field === 'category' ? ' > ' : '\n');
}

/** Hashes a cell to 36 bits in letters and digits, which no spreadsheet rewrites. An empty cell has an empty digest. */
export const digestOf = (cell: string): string =>
  cell && fingerprint(cell).toString(36).padStart(7, '0').slice(-7);

/** Returns the letter, or for an attribute or option the short digest, that identifies a column in a stamp. */
export const stampKeyOf = (column: string): string => LETTERS.get(column) ?? digestOf(column).slice(-5);

export class ExportStamp {
  private constructor(
    readonly subject: StampSubject,
    private readonly digests: ReadonlyMap<string, string>,
    /** The attributes and options that had a value, by key, and whether it was listed in `moreAttributes`. */
    readonly named: ReadonlyMap<string, { isListed: boolean }>,
  ) {}

  static write(
    { shop, lastSkuId, isProduct, id }: StampSubject,
    digests: Readonly<Record<string, string>>,
    hasColumn: (column: string) => boolean,
  ): string {
    const entries = Object.entries(digests).map(([column, digest]) => {
      const mark = LETTERS.has(column) ? '' : hasColumn(column) ? 'A' : 'L';
      return mark + stampKeyOf(column) + digest;
    });
    const subject = (isProduct ? 'p' : 'k') + id.toString(36);
    const text = [VERSION, shop, lastSkuId.toString(36), subject, entries.join('')].join('.');
    // The checksum reveals a stamp that "replace all" has altered.
    return `${text}.${digestOf(text)}`;
  }

  /** Returns undefined for text that is not an intact stamp. */
  static read(cell: string): ExportStamp | undefined {
    const [, text, shop = '', lastSkuId = '', kind, id = '', entries = '', checksum] = STAMP.exec(cell) ?? [];
    if (text === undefined || digestOf(text) !== checksum) return undefined;
    const subject = {
      shop,
      lastSkuId: parseInt(lastSkuId, 36),
      isProduct: kind === 'p',
      id: parseInt(id, 36),
    };
    if (!Number.isSafeInteger(subject.id)) return undefined;
    const digests = new Map<string, string>();
    const named = new Map<string, { isListed: boolean }>();
    for (const [, letter, mark, key = '', digest = ''] of entries.matchAll(ENTRY)) {
      digests.set(letter ?? key, digest);
      if (mark) named.set(key, { isListed: mark === 'L' });
    }
    return new ExportStamp(subject, digests, named);
  }

  /** Returns the part of a stamp that is the same in all rows about one SKU, from whichever export. */
  static subjectKeyOf(cell: string): string {
    const [, shop, , subject] = cell.split('.', 4);
    return [shop, subject].join();
  }

  /** Returns the stamp that the export would have written, had those columns held cells with these digests. */
  withCells(digests: Readonly<Record<string, string>>): ExportStamp {
    const columns = Object.keys(digests);
    if (columns.length === 0) return this;
    const added = columns.filter((column) => !LETTERS.has(column)).map(stampKeyOf);
    return new ExportStamp(
      this.subject,
      new Map([
        ...this.digests,
        ...columns.map((column) => [stampKeyOf(column), digests[column] ?? ''] as const),
      ]),
      new Map([...added.map((key) => [key, { isListed: false }] as const), ...this.named]),
    );
  }

  /** Whether the export had this text in that column. */
  had(column: string, cell: string): boolean {
    return (this.digests.get(stampKeyOf(column)) ?? '') === digestOf(cell);
  }
}
