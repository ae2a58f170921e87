/** Locates WooCommerce's columns. Its headers are in the admin's language, and we know English, French and Chinese. */
import { toText } from '../rows/cells';
import { normalizeHeader } from '../rows/headers';
import type { SheetRecord } from '../sheet/table';
import { PlatformColumns, toKilograms } from './platform';

const SPELLINGS = {
  id: 'ID',
  type: 'Type|类型',
  sku: 'SKU|UGS',
  barcode: 'GTIN, UPC, EAN, or ISBN|GTIN, UPC, EAN ou ISBN|GTIN、UPC、EAN 或 ISBN',
  name: 'Name|Nom|名称',
  published: 'Published|Publié|已发布',
  featured: 'Is featured?|Mis en avant ?|是否推荐？',
  visibility: 'Visibility in catalog|Visibility in catalogue|Visibilité dans le catalogue|在列表页可见',
  summary: 'Short description|Description courte|简短描述',
  description: 'Description|描述',
  saleStart: 'Date sale price starts|Date de début de promo|促销开始日期',
  saleEnd: 'Date sale price ends|Date de fin de promo|促销截止日期',
  inStock: 'In stock?|En stock ?|有货？',
  stock: 'Stock|库存',
  backorders: 'Backorders allowed?|Autoriser les commandes de produits en rupture ?|允许缺货下单？',
  salePrice: 'Sale price|Tarif promo|促销价格',
  regularPrice: 'Regular price|Tarif régulier|常规售价',
  categories: 'Categories|Catégories|分类',
  tags: 'Tags|Étiquettes|标签',
  images: 'Images|图片',
  parent: 'Parent|父级',
  brands: 'Brands|Marques|品牌',
} as const;
export type WooColumn = keyof typeof SPELLINGS;

const ATTRIBUTE_NAME = /^(?:attribute(\d+)name|nomdel['’]attribut(\d+)|属性(\d+)名称)$/;
const HARMLESS = /[:：]|download|téléchargement|下载|position|位置/i;
const WEIGHT = /^(?:weight|poids|重量)\((kg|g|lbs|oz)\)$/;
const KILOGRAMS_PER: Partial<Record<string, number>> = { kg: 1, g: 0.001, lbs: 0.45359237, oz: 0.028349523 };

/** A comma that belongs to a value is written `\,`. */
export const parseList = (cell: string): string[] =>
  cell
    .split(/(?<!\\),/)
    .map((value) => value.replaceAll('\\,', ',').trim())
    .filter(Boolean);

export class WooColumns extends PlatformColumns<WooColumn> {
  /**
   * The columns that may be translations we do not know. It leaves out plug-ins' own fields, and the download and
   * position columns, whose -1 or 0 could be mistaken for the mark of a draft.
   */
  readonly unknown: { header: string; index: number }[];
  /** Each attribute's values are in the column after its name. */
  private readonly attributeIndexes: number[];
  private readonly weight?: { index: number; perUnit: number };

  constructor(headers: readonly string[]) {
    super(headers, SPELLINGS);
    const normalized = headers.map(normalizeHeader);
    this.attributeIndexes = normalized.flatMap((header, index) => (ATTRIBUTE_NAME.test(header) ? index : []));
    const known = new Set([
      ...(Object.keys(SPELLINGS) as WooColumn[]).map((name) => this.indexOf(name)),
      ...this.attributeIndexes.flatMap((position) => [position, position + 1]),
    ]);
    this.unknown = headers
      .map((header, position) => ({ header, index: position }))
      .filter((column) => !known.has(column.index) && !HARMLESS.test(column.header));
    const index = normalized.findIndex((header) => WEIGHT.test(header));
    const perUnit = KILOGRAMS_PER[WEIGHT.exec(normalized[index] ?? '')?.[1] ?? ''];
    if (perUnit) this.weight = { index, perUnit };
  }

  get hasWeight(): boolean {
    return this.weight !== undefined;
  }

  kilograms({ cells }: SheetRecord): string {
    return this.weight ? toKilograms(cells[this.weight.index] ?? '', this.weight.perUnit) : '';
  }

  /** A variation names an attribute with no value where any of its parent's will do. */
  attributes({ cells }: SheetRecord): { name: string; values: string[] }[] {
    return this.attributeIndexes
      .map((index) => ({ name: toText(cells[index] ?? ''), values: parseList(cells[index + 1] ?? '') }))
      .filter(({ name }) => name);
  }

  /** Returns the product type, without the `downloadable` or `virtual` that may follow it. */
  kind(record: SheetRecord): string {
    return parseList(this.cell(record, 'type'))[0] ?? 'simple';
  }
}
