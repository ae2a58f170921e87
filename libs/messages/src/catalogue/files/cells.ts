import { wording } from '../../wording';
import { quoteEn, quoteZh } from './phrases';

interface Cell {
  cell: string;
}

/** A cell that cannot be read. The problem's `field` is its column. */
export const cells = {
  'cell.notNumber': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} is not a number`,
    zh: ({ cell }) => `${quoteZh(cell)}不是数字，请改成一个具体的数`,
  }),
  'cell.ambiguousNumber': wording<Cell & { mark: string; digits: string }>({
    en: ({ cell, mark, digits }) =>
      `${quoteEn(cell)} is ambiguous, as "${mark}" may mark thousands or decimals. Write ${digits}, or at most two decimals`,
    zh: ({ cell, mark, digits }) =>
      `分不清${quoteZh(cell)}里的“${mark}”是千位分隔符还是小数点。请写成 ${digits}，或最多保留两位小数`,
  }),
  'cell.scientificNotation': wording<Cell>({
    en: ({ cell }) =>
      `${quoteEn(cell)} is in scientific notation, which drops digits. Format the column as numbers`,
    zh: ({ cell }) => `${quoteZh(cell)}是科学计数法，会丢失位数。请把这一列设为数值格式`,
  }),
  'cell.tooLarge': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} is too large`,
    zh: ({ cell }) => `${quoteZh(cell)}太大了，请检查是否填错了列`,
  }),
  'cell.negative': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} is negative`,
    zh: ({ cell }) => `${quoteZh(cell)}是负数，请改正`,
  }),
  'cell.notAboveZero': wording({ en: () => 'must be above 0', zh: () => '必须大于 0' }),
  'cell.tooPrecise': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} has more than two decimals`,
    zh: ({ cell }) => `${quoteZh(cell)}超过两位小数，请精确到分`,
  }),
  'cell.notWhole': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} is not a whole number`,
    zh: ({ cell }) => `${quoteZh(cell)}不是整数，请去掉小数`,
  }),
  'cell.notWeight': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} is not a weight, such as 0.5, 0.5kg or 500g`,
    zh: ({ cell }) => `${quoteZh(cell)}不是重量。请写成 0.5、0.5千克 或 500克`,
  }),
  'cell.notYesOrNo': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} is neither yes (1, yes, 是) nor no (0, no, 否)`,
    zh: ({ cell }) => `看不出${quoteZh(cell)}是上架还是下架。请填“上架”或“下架”`,
  }),
  'cell.notAttributeList': wording<Cell>({
    en: ({ cell }) => `${quoteEn(cell)} is neither attr:NAME=VALUE nor option:NAME=VALUE`,
    zh: ({ cell }) => `${quoteZh(cell)}的写法不对。请每行写一个 \`attr:名称=值\` 或 \`option:名称=值\``,
  }),
  'cell.roundedCode': wording<Cell>({
    en: ({ cell }) =>
      `a spreadsheet has rounded this code to ${quoteEn(cell)}. Format the column as text, and enter it again`,
    zh: ({ cell }) =>
      `表格软件把它变成了${quoteZh(cell)}，后几位已经丢失。请把这一列设为文本格式，再重新填写`,
  }),
  'cell.failedFormula': wording<Cell>({
    en: ({ cell }) => `a formula has failed with ${cell}`,
    zh: ({ cell }) => `公式出错，结果是${quoteZh(cell)}。请改正公式，或直接填写内容`,
  }),
  'cell.splitPrice': wording<Cell>({
    en: ({ cell }) => `${cell} is cut in two by its comma. Put quotes around it`,
    zh: ({ cell }) => `${quoteZh(cell)}被逗号分成了两格。请去掉逗号，或给它加上英文双引号`,
  }),
};
