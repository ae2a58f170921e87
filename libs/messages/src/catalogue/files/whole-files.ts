import { wording } from '../../wording';
import { quoteEn, quoteZh, type Medium } from './phrases';

function nameEncodingEn({ inConsole }: Medium): string {
  const option = inConsole ? '' : '--encoding ';
  return (
    `${inConsole ? 'Choose' : 'Name'} its encoding: ${option}gb18030 for a CSV from Chinese Excel, ${option}big5 from Traditional Chinese ` +
    `Excel, ${option}windows-1252 from Western Excel, ${option}utf-16le for "Unicode text".`
  );
}

const nameEncodingZh = ({ inConsole }: Medium): string =>
  `请${inConsole ? '在“编码”中选择' : '用 `--encoding` 指定编码'}：简体中文 Excel 保存的 CSV 是 \`gb18030\`，繁体中文的是 \`big5\`，西文的是 \`windows-1252\`，“Unicode 文本”是 \`utf-16le\`。`;

/** A file as a whole: its encoding, size and sheets, and writing an export. */
export const wholeFiles = {
  'file.empty': wording({ en: () => 'The file is empty.', zh: () => '文件是空的。请检查是否选错了文件。' }),
  'file.noRows': wording({
    en: () => 'there are no rows below the header',
    zh: () => '表头下面没有任何内容',
  }),
  'file.unknownEncoding': wording<Medium>({
    en: (medium) => `The file is not clearly UTF-8, GB18030 or UTF-16. ${nameEncodingEn(medium)}`,
    zh: (medium) => `识别不出文件的编码。${nameEncodingZh(medium)}`,
  }),
  'file.wrongEncoding': wording<Medium & { encoding: string }>({
    en: (params) => `The file is not ${params.encoding} text. ${nameEncodingEn(params)}`,
    zh: (params) => `文件的编码不是 \`${params.encoding}\`。${nameEncodingZh(params)}`,
  }),
  'file.unclosedQuote': wording<{ line: number }>({
    en: ({ line }) =>
      `Line ${line} opens a quote (") that does not close, so the rows after it cannot be told apart. ` +
      'Close it, and write a quote inside a quoted cell twice ("").',
    zh: ({ line }) =>
      `第 ${line} 行有一个英文双引号（"）没有配对，后面的行因此分不开。请补上引号；引号里面的引号要连写两个（""）。`,
  }),
  'file.tooManyRows': wording<{ max: number }>({
    en: ({ max }) => `The file has more than ${max / 1e6} million rows. Split it.`,
    zh: ({ max }) => `文件超过 ${max / 1e4} 万行。请拆分后再导入。`,
  }),
  'file.tooManyAttributes': wording<{ max: number }>({
    en: ({ max }) => `The file names more than ${max} attributes. Split it.`,
    zh: ({ max }) => `文件里的属性超过 ${max} 种。请拆分后再导入。`,
  }),
  'file.workbookTooLarge': wording<{ megabytes: number }>({
    en: ({ megabytes }) => `The workbook is larger than ${megabytes} MB when unpacked. Split it.`,
    zh: ({ megabytes }) => `这个 Excel 文件解压后超过 ${megabytes} MB。请拆分后再导入。`,
  }),
  'file.workbookNeedsFormats': wording({
    en: () =>
      'The workbook has merged rows or a format such as 00000, which cannot be read in one so large. ' +
      'Unmerge and fill those cells, and save it as CSV.',
    zh: () =>
      '这个 Excel 文件很大，读不了其中的合并单元格或 00000 这类格式。请取消合并、填好每一格，再另存为 CSV。',
  }),
  /** `detail` is the Excel reader's own English text. */
  'file.brokenWorkbook': wording<{ detail: string }>({
    en: ({ detail }) =>
      `The workbook cannot be read (${detail}). Save it again as .xlsx or CSV, with no password.`,
    zh: () => '这个 Excel 文件已损坏或设有密码。请去掉密码，另存为 `.xlsx` 或 CSV。',
  }),
  'file.noSuchSheet': wording<{ sheet: string; sheets: string[] }>({
    en: ({ sheet, sheets }) => `There is no sheet ${sheet}. There are: ${sheets.join(', ')}.`,
    zh: ({ sheet, sheets }) =>
      `没有名为${quoteZh(sheet)}的工作表。请从这些里选：${sheets.map(quoteZh).join('、')}。`,
  }),
  'file.hasNoSheets': wording<Medium>({
    en: ({ inConsole }) =>
      inConsole
        ? 'This file is text, and has no sheets. Empty the field "Sheet".'
        : '--sheet is for workbooks, and this file is text.',
    zh: ({ inConsole }) => `这是文本文件，没有工作表。请${inConsole ? '清空“工作表”' : '去掉 `--sheet`'}。`,
  }),
  'file.sheetLeftOut': wording<Medium & { sheet: string }>({
    en: ({ sheet, inConsole }) =>
      `the sheet ${quoteEn(sheet)} is left out. Import it by itself ${inConsole ? 'by naming it in the field "Sheet"' : 'with --sheet'}`,
    zh: ({ sheet, inConsole }) =>
      `工作表${quoteZh(sheet)}没有读取。如需导入，请${inConsole ? '在“读取设置”的“工作表”中填写它的名称' : '用 `--sheet` 指定它'}，单独导入`,
  }),
  'export.tooManyRows': wording({
    en: () => 'There are more SKUs than Excel has rows. Export to CSV.',
    zh: () => 'SKU 的数量超过了 Excel 的行数上限。请改为导出 CSV。',
  }),
  'export.cellTooLong': wording<{ title: string }>({
    en: ({ title }) => `"${title}" has more text than a cell of Excel holds. Export to CSV.`,
    zh: ({ title }) => `${quoteZh(title)}的文字太多，Excel 的单元格放不下。请改为导出 CSV。`,
  }),
  'export.newAttribute': wording<{ name: string }>({
    en: ({ name }) => `The attribute ${name} came into use during the export. Export again.`,
    zh: ({ name }) => `导出期间有商品新用了属性${quoteZh(name)}。请重新导出。`,
  }),
};
