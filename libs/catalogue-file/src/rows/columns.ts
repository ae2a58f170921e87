import { LIMITS, MAX_ATTRIBUTE_COLUMNS } from '@huojia/model';
import type { SheetRecord } from '../sheet/read-records';
import { UnreadableFile } from '../unreadable-file';
import type { Warnings } from '../warnings';
import { toText } from './cells';

const CHINESE_HEADERS = {
  sku: '货号',
  barcode: '条码',
  product: '款号',
  title: '商品名称',
  brand: '品牌',
  category: '分类',
  price: '价格',
  stock: '库存',
  image: '图片',
  description: '描述',
  onSale: '上架',
  saleCount: '销量',
  commentCount: '评论数',
} as const;
export type Field = keyof typeof CHINESE_HEADERS;

const FIELDS = new Map(
  (Object.entries(CHINESE_HEADERS) as [Field, string][]).flatMap(([field, chinese]) => [
    [field.toLowerCase(), field],
    [chinese, field],
  ]),
);

/** Only remarks that leave the meaning alone: 价格(进货) is not the selling price. */
const HARMLESS_REMARK = /\((必填|选填|required|optional|元|件|rmb|cny|usd|eur|\p{Sc})\)$/u;
const ATTRIBUTE_HEADER = /^(?:attr|属性)\s*[:：]\s*(.+)$/i;

/** Which cell of a record holds what. */
export interface Columns {
  width: number;
  fields: Partial<Record<Field, number>>;
  attributes: { name: string; index: number }[];
  unnamed: number[];
}

function fieldOf(header: string): Field | undefined {
  const folded = header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_*#:-]/gu, '');
  return FIELDS.get(folded.replace(HARMLESS_REMARK, ''));
}

const attributeOf = (header: string): string | undefined => ATTRIBUTE_HEADER.exec(toText(header))?.[1];

export function countKnownColumns(headers: readonly string[]): number {
  return headers.filter((header) => fieldOf(header) ?? attributeOf(header)).length;
}

export function readColumns({ line, cells }: SheetRecord, warnings: Warnings): Columns {
  const columns: Columns = { width: cells.length, fields: {}, attributes: [], unnamed: [] };
  const fault = (cause: string): UnreadableFile => new UnreadableFile(`Line ${line}, the header, ${cause}.`);
  const meanings = new Map<string, number>();
  for (const [index, header] of cells.map(toText).entries()) {
    const field = fieldOf(header);
    const name = attributeOf(header);
    const meaning = field ?? (name && `attr:${name}`);
    if (!meaning) {
      if (header) warnings.add(`the column ${JSON.stringify(header)} is not known, and is ignored`, line);
      else columns.unnamed.push(index);
      continue;
    }
    const rival = meanings.get(meaning);
    if (rival !== undefined) {
      throw fault(`has ${meaning} twice, in columns ${rival + 1} and ${index + 1}. Remove or rename one`);
    }
    meanings.set(meaning, index);
    if (field) columns.fields[field] = index;
    if (name) columns.attributes.push({ name, index });
  }

  if (!['sku', 'barcode', 'product', 'title'].some((field) => meanings.has(field))) {
    throw fault('has no column that says which goods a row is about. Add sku (货号) or title (商品名称)');
  }
  if (columns.attributes.length > MAX_ATTRIBUTE_COLUMNS) {
    throw fault(`has more than ${MAX_ATTRIBUTE_COLUMNS} attribute columns`);
  }
  const long = columns.attributes.find(({ name }) => Array.from(name).length > LIMITS.name);
  if (long)
    throw fault(`has an attribute name of over ${LIMITS.name} characters in column ${long.index + 1}`);
  return columns;
}
