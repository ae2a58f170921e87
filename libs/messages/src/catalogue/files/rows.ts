import { wording } from '../../wording';
import { columnName, quoteEn, quoteZh } from './phrases';

/** Rows that are refused, or read with a warning, before the shop sees them. */
export const rows = {
  'row.tooManyCells': wording<{ cells: number; width: number; delimiter: string }>({
    en: ({ cells, width, delimiter }) =>
      `has ${cells} cells where the header has ${width}. Put quotes around any cell that holds ${quoteEn(delimiter)}, or remove the extra ones`,
    zh: ({ cells, width, delimiter }) =>
      `这一行有 ${cells} 格，表头只有 ${width} 列，内容可能错位了。请给含有${delimiter === '\t' ? '制表符' : quoteZh(delimiter)}的单元格加上英文双引号，或删去多余的格`,
  }),
  'row.totals': wording({
    en: () => 'is a row of totals, not goods. Remove it',
    zh: () => '这是合计行，不是商品。请删去这一行',
  }),
  'row.duplicate': wording<{ firstLine: number }>({
    en: ({ firstLine }) =>
      `has the same code, barcode, product, title and attributes as line ${firstLine}. Remove one, or give each its own code`,
    zh: ({ firstLine }) =>
      `货号、条码、款号、商品名称和属性都与第 ${firstLine} 行相同。请删去一行，或各填一个货号`,
  }),
  'row.productTooLarge': wording<{ product: string; max: number }>({
    en: ({ max }) => `more than ${max} rows share it, the most SKUs of one product`,
    zh: ({ product, max }) =>
      `${quoteZh(product)}超过 ${max} 行，而一个款式最多 ${max} 个 SKU。请分成几个款号`,
  }),
  'row.tooLong': wording({
    en: () => 'is too long: a row must be under 1 MB',
    zh: () => '这一行的内容超过 1 MB。请缩短描述',
  }),
  'row.neededByRefused': wording({
    en: () => 'not refused. Keep this row, since a refused one is read together with it',
    zh: () => '这一行没有问题。被拒绝的行要和它一起才能读对，请保留',
  }),
  'row.aboveHeader': wording({
    en: () => 'text above the header is ignored',
    zh: () => '表头上方的文字已忽略',
  }),
  'row.cellWithoutHeader': wording({
    en: () => 'a cell under no header is ignored',
    zh: () => '没有表头的单元格已忽略',
  }),
  'row.tooFewCells': wording({
    en: () => 'fewer cells than the header has; the last ones are read as empty',
    zh: () => '格数比表头少，缺少的格按空白处理',
  }),
  'row.sharedCode': wording({
    en: () => 'the code is on other rows too; each row is kept as a SKU of its own',
    zh: () => '货号与其他行重复，每一行仍各算一个 SKU。建议各填一个货号',
  }),
  'row.severalCategories': wording({
    en: () => 'of several categories, the deepest is kept (write \\, for a comma inside a name)',
    zh: () => '填了多个分类，只保留层级最深的一个。分类名称里的逗号请写成 `\\,`',
  }),
  'row.roundedCodeLeftOut': wording<{ column: 'barcode' | 'variantId' }>({
    en: ({ column }) =>
      `a spreadsheet has rounded the ${column === 'barcode' ? column : 'variant id'}, so it is left out. Format the column as text`,
    zh: ({ column }) =>
      `${columnName(column, 'zh')}被表格软件变成了科学计数法，这一格不导入。请把这一列设为文本格式，再重新填写`,
  }),
  'row.longTag': wording<{ max: number }>({
    en: ({ max }) => `a tag of over ${max} characters is left out. Write one tag a line`,
    zh: ({ max }) => `超过 ${max} 个字的标签不导入。多个标签请在单元格里每行写一个`,
  }),
  'row.fractionalStock': wording({
    en: () => 'the stock is not a whole number, and is rounded down',
    zh: () => '库存不是整数，已向下取整',
  }),
};
