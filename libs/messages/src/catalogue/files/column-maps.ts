import { wording } from '../../wording';
import {
  chineseHeaderOf,
  columnName,
  quoteEn,
  quoteZh,
  theMapEn,
  theMapZh,
  typeMapEn,
  typeMapZh,
  type Medium,
} from './phrases';

/** A column, with a cell of it as an example. `header` is empty if it has none. */
interface SampledColumn {
  number: number;
  header: string;
  cell: string;
}

const EFFECTS = {
  withdraws: { en: 'take goods off sale', zh: '表示商品已下架' },
  reducedPrice: { en: 'be a reduced price', zh: '是优惠后的价格' },
  price: { en: 'be the price that shoppers pay', zh: '才是顾客实付的价格' },
  discount: { en: 'be a discount, which an import does not apply', zh: '是折扣，而导入不会计算折扣' },
};
export type ColumnEffect = keyof typeof EFFECTS;

/** A file with no header has it on line 0, and only the map describes its columns. */
type AtHeader = Medium & { line: number };

const theHeaderEn = (at: AtHeader): string =>
  at.line > 0 ? `Line ${at.line}, the header,` : theMapEn(at).replace(/^t/, 'T');
const theHeaderZh = (at: AtHeader): string => (at.line > 0 ? `第 ${at.line} 行的表头` : theMapZh(at));
const isComplete = (map: string): boolean => !map.includes('=?');

/** Which column holds which field. `map` is a column map that is likely to make the file readable. */
export const columnMaps = {
  /** `headers` are those that the user's map names, if any. */
  'file.noHeader': wording<
    Medium & { lines: number; headers: string[]; columns: SampledColumn[]; map: string }
  >({
    en: ({ lines, headers, columns, map, ...medium }) =>
      [
        headers.length > 0
          ? `None of the first ${lines} lines has all the headers that ${theMapEn(medium)} names (${headers.join(', ')}).`
          : `None of the first ${lines} lines is a header that names two known columns, such as sku,title,price or 货号,商品名称,价格.`,
        'Its columns are:',
        ...columns.map(
          ({ number, header, cell }) => `  ${number}  ${header && `${quoteEn(header)}: `}${quoteEn(cell)}`,
        ),
        `Say which is which. ${isComplete(map) ? 'Check that these are right' : 'Put a header or a number for each ?'}:`,
        `  ${typeMapEn(medium, map)}`,
      ].join('\n'),
    zh: ({ lines, headers, columns, map, ...medium }) =>
      [
        headers.length > 0
          ? `前 ${lines} 行里，没有一行含有${theMapZh(medium)}提到的全部表头（${headers.map(quoteZh).join('、')}）。`
          : `前 ${lines} 行里没有找到表头。表头至少要有两个认识的列，如“货号”“商品名称”“价格”。`,
        '文件的各列是：',
        ...columns.map(
          ({ number, header, cell }) => `  第 ${number} 列${header && quoteZh(header)}：${quoteZh(cell)}`,
        ),
        `请说明哪一列是什么：${typeMapZh(medium, map)}，${isComplete(map) ? '并核对是否正确' : '并把问号换成表头或列号'}。`,
      ].join('\n'),
  }),
  'file.riskyColumns': wording<
    Medium & { columns: (SampledColumn & { line: number; effect: ColumnEffect })[]; map: string }
  >({
    en: ({ columns, map, ...medium }) =>
      [
        'The file has columns that are not known, and that may change what is on sale or at what price:',
        ...columns.map(
          ({ number, header, effect, line, cell }) =>
            `  ${header ? quoteEn(header) : `Column ${number}`} may ${EFFECTS[effect].en}: line ${line} has ${quoteEn(cell)}.`,
        ),
        'Say what each is: onSale (yes is on sale), offSale (yes is off sale), price, salePrice (replaces the ' +
          `price where it is filled in) or ignore. ${isComplete(map) ? 'Check that this is right' : 'Put a header for the ?'}:`,
        `  ${typeMapEn(medium, map)}`,
      ].join('\n'),
    zh: ({ columns, map, ...medium }) =>
      [
        '文件里有不认识的列，它们可能影响商品是否上架或卖什么价：',
        ...columns.map(
          ({ number, header, effect, line, cell }) =>
            `  ${header ? quoteZh(header) : `第 ${number} 列`}可能${EFFECTS[effect].zh}：第 ${line} 行是${quoteZh(cell)}。`,
        ),
        '请说明每一列是什么：上架状态（填“是”的上架）、下架（填“是”的下架）、价格、促销价（填了就代替价格），或者忽略。',
        `可以${typeMapZh(medium, map)}，${isComplete(map) ? '并核对是否正确' : '并把问号换成表头'}。`,
      ].join('\n'),
  }),
  'file.noKeyColumn': wording<AtHeader>({
    en: (at) =>
      `${theHeaderEn(at)} has no column that says which goods a row is about. Add sku (货号) or title (商品名称), ` +
      `or name it: ${typeMapEn(at, 'sku=HEADER')}, or ${typeMapEn(at, 'title=HEADER')}`,
    zh: (at) =>
      `${theHeaderZh(at)}里没有能认出商品的列。请加一列“货号”或“商品名称”，或者${typeMapZh(at, 'sku=表头')}。`,
  }),
  'file.repeatedColumn': wording<AtHeader & { column: string; first: number; second: number; map: string }>({
    en: ({ column, first, second, map, ...at }) =>
      `${theHeaderEn(at)} has ${column} twice, in columns ${first} and ${second}. ` +
      `Remove one, or say which is meant, as in ${typeMapEn(at, map)}` +
      (column === 'price' ? '. If the other replaces it where it is filled in, add salePrice=HEADER' : ''),
    zh: ({ column, first, second, map, ...at }) =>
      `${theHeaderZh(at)}里，第 ${first} 列和第 ${second} 列都是${columnName(column, 'zh')}。` +
      `请删去一列，或说明以哪一列为准，如${typeMapZh(at, map)}。` +
      (column === 'price' ? '如果另一列是促销价，再补上 `,促销价=表头`。' : ''),
  }),
  'file.longAttributeName': wording<AtHeader & { number: number; max: number }>({
    en: ({ number, max, ...at }) =>
      `${theHeaderEn(at)} has an attribute name of over ${max} characters in column ${number}`,
    zh: ({ number, max, ...at }) => `${theHeaderZh(at)}里，第 ${number} 列的属性名超过 ${max} 个字。请缩短。`,
  }),
  'file.unknownColumn': wording<{ header: string }>({
    en: ({ header }) => `the column ${quoteEn(header)} is not known, and is ignored`,
    zh: ({ header }) => `不认识${quoteZh(header)}这一列，已忽略`,
  }),
  'file.outrankedColumn': wording<{ header: string; chosen: string }>({
    en: ({ header, chosen }) => `the column ${quoteEn(header)} is ignored for ${quoteEn(chosen)}`,
    zh: ({ header, chosen }) => `${quoteZh(header)}与${quoteZh(chosen)}意思相同，只读取${quoteZh(chosen)}`,
  }),
  'file.noPriceColumn': wording<Medium>({
    en: (medium) =>
      `no column is known to be the selling price. If one is, name it: ${typeMapEn(medium, 'price=HEADER')}`,
    zh: (medium) => `没有认出哪一列是售价。如果有，请${typeMapZh(medium, 'price=表头')}`,
  }),
  'columnMap.invalid': wording<Medium & { pair: string; fields: string[] }>({
    en: ({ pair, fields, ...medium }) =>
      `${theHeaderEn({ ...medium, line: 0 })} cannot use ${quoteEn(pair)}. Write FIELD=HEADER or FIELD=NUMBER, ` +
      `where FIELD is attr:NAME, option:NAME or one of ${fields.join(', ')}.`,
    zh: ({ pair, fields, ...medium }) =>
      `${theMapZh(medium)}里的${quoteZh(pair)}无法使用。请写成“字段=表头”或“字段=列号”，字段可以是：` +
      `${fields
        .map(chineseHeaderOf)
        .filter((header) => !fields.includes(header))
        .join('、')}，以及“属性:名称”“选项:名称”。`,
  }),
  'columnMap.repeatedField': wording<Medium & { column: string }>({
    en: ({ column, ...medium }) => `${theHeaderEn({ ...medium, line: 0 })} names ${column} twice.`,
    zh: ({ column, ...medium }) => `${theMapZh(medium)}里，${columnName(column, 'zh')}写了两次。请只留一个。`,
  }),
  'columnMap.noSuchColumn': wording<Medium & { pair: string; width: number }>({
    en: ({ pair, width, ...medium }) =>
      `${theHeaderEn({ ...medium, line: 0 })} says ${pair}, but there are ${width} columns.`,
    zh: ({ pair, width, ...medium }) =>
      `${theMapZh(medium)}里的${quoteZh(pair.replace(/^[^=]+/, chineseHeaderOf))}找不到对应的列，文件只有 ${width} 列。请改正。`,
  }),
  'columnMap.ambiguousHeader': wording<Medium & { column: string; header: string }>({
    en: ({ column, header, ...medium }) =>
      `${theHeaderEn({ ...medium, line: 0 })} says ${column}=${header}, but several columns have that header: give its number.`,
    zh: ({ header, ...medium }) =>
      `有好几列的表头都是${quoteZh(header)}。请在${theMapZh(medium)}里改用列号。`,
  }),
  'columnMap.salePriceWithoutPrice': wording<Medium>({
    en: (medium) =>
      `${theHeaderEn({ ...medium, line: 0 })} names a salePrice, but no column is the price. Add price=HEADER.`,
    zh: (medium) => `${theMapZh(medium)}里有促销价，却没有哪一列是价格。请补上 \`,价格=表头\`。`,
  }),
};
