import { wording } from '../../wording';
import { quoteEn, quoteZh, theMapEn, theMapZh, typeMapEn, typeMapZh, type Medium } from './phrases';

/** Sheets that name stored SKUs: the prices of a schedule, or a list of codes. */
export const skuSheets = {
  'sheet.noHeader': wording<Medium & { needsPrices: boolean }>({
    en: ({ needsPrices, ...medium }) =>
      `No line is a header such as ${needsPrices ? 'sku,price or 货号,活动价' : 'sku (货号) or id'}. ` +
      `Add one, or name the columns with ${theMapEn(medium)}.`,
    zh: ({ needsPrices, ...medium }) =>
      `没有找到表头。请加一行表头，写上${needsPrices ? '“货号”和“活动价”' : '“货号”'}，或用${theMapZh(medium)}说明各列。`,
  }),
  'sheet.tooManySkus': wording<{ max: number }>({
    en: ({ max }) => `The file has more than ${max} SKUs. Split it.`,
    zh: ({ max }) => `文件里的 SKU 超过 ${max} 个。请拆分。`,
  }),
  'sheet.noPrices': wording<Medium & { number: number }>({
    en: ({ number, ...medium }) =>
      `No row has a price in column ${number}. If the prices are in another, name it: ${typeMapEn(medium, 'price=HEADER')}`,
    zh: ({ number, ...medium }) =>
      `第 ${number} 列里没有任何价格。如果价格在别的列，请${typeMapZh(medium, 'price=表头')}。`,
  }),
  'sheet.unclearPrice': wording<Medium & { headers: string[]; map: string }>({
    en: ({ headers, map, ...medium }) =>
      [
        headers.length === 1
          ? `The column ${headers.map(quoteEn).join()} may not be the price that shoppers pay.`
          : `Several columns may be the price: ${headers.map(quoteEn).join(', ')}.`,
        map.includes('=?')
          ? 'Name the column to schedule, with its header in place of the question mark:'
          : 'Say which is meant, as in',
        typeMapEn(medium, map),
      ].join(' '),
    zh: ({ headers, map, ...medium }) =>
      `${headers.map(quoteZh).join('、')}${headers.length === 1 ? '不一定是顾客实付的价格' : '都可能是价格'}。` +
      `请说明用哪一列：${typeMapZh(medium, map)}，${map.includes('=?') ? '并把问号换成表头' : '并核对是否正确'}。`,
  }),
  'sheet.priceColumnChosen': wording<{ header: string }>({
    en: ({ header }) => `the prices are read from the column ${quoteEn(header)}`,
    zh: ({ header }) => `价格取自${quoteZh(header)}这一列`,
  }),
  'sheet.emptyPrice': wording({
    en: () => 'the price is empty, so the SKU is left out',
    zh: () => '没有填价格，这个 SKU 已略过',
  }),
  'sheet.repeatedSku': wording<{ firstLine: number }>({
    en: ({ firstLine }) => `has the same SKU as line ${firstLine}`,
    zh: ({ firstLine }) => `与第 ${firstLine} 行是同一个 SKU。请删去一行`,
  }),
  'sheet.emptySku': wording({ en: () => 'is empty', zh: () => '没有填写。请补上，或删去这一行' }),
  'sheet.notId': wording<{ cell: string }>({
    en: ({ cell }) => `${quoteEn(cell)} is not an id`,
    zh: ({ cell }) => `${quoteZh(cell)}不是 SKU 的 ID。如果这一列是货号，请把表头改为“货号”`,
  }),
};
