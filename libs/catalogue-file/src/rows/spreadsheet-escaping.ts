/** Escapes text so that it survives a round trip through a spreadsheet, and recognises what spreadsheets damage. */
export const TOTALS = /^(合计|总计|小计|(grand |sub)?totals?)[:：]?$/i;
export const FAILED_FORMULA = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)$/;

/** A spreadsheet runs a CSV cell that begins like a formula, and rewrites one that looks like a number or a date. */
const FORMULA = String.raw`[=+\-@\t\r＝＋－＠]`;
const NUMBER_OR_DATE = String.raw`\d[\d.,:/\-]*(?:[eE][+-]?\d+)?$`;
/** Excel saves `true` as TRUE, `2017年10月` as Oct-17, `(5)` as -5, `.5` as 0.5 and `12.5%` as 12.50%. */
const OTHER_VALUE = String.raw`(?:true|false|(?:\d+年)?\d+月\d+日|\d+年\d+月|\(\d+\)|\.\d+|\d+\.\d+%)$`;
/** Matches text that an import would otherwise mistake for a failed formula or a row of totals. */
const LOOKS_LIKE_ERROR = `(?:${FAILED_FORMULA.source.slice(1)}|${TOTALS.source.slice(1)})`;
const NEEDS_ESCAPE = new RegExp(
  `^'*(?:${FORMULA}|${NUMBER_OR_DATE}|${OTHER_VALUE}|${LOOKS_LIKE_ERROR})`,
  'i',
);
const HARMLESS_NUMBER = /^(0|[1-9]\d{0,10})$/;

/** A leading apostrophe makes a spreadsheet treat the cell as text. Shopify and WooCommerce escape the same way. */
export function escapeForCsv(text: string): string {
  return NEEDS_ESCAPE.test(text) && !HARMLESS_NUMBER.test(text) ? `'${text}` : text;
}

const STARTS_AS_FORMULA = new RegExp(String.raw`^(?!-\d+([.,]\d+)?$)${FORMULA}`);
const LOSES_DIGITS = /^(0\d+|\d{12,})$/;

/**
 * Escapes a cell of a merchant's own file, which is to be edited and imported again. Amounts and dates stay as they
 * are. So does what a spreadsheet has damaged, because an import would accept it once it was escaped.
 */
export function escapeOwnCell(cell: string, isCode: boolean): string {
  const text = cell.trimStart().replace(/^="(.*)"$/, '$1');
  if (STARTS_AS_FORMULA.test(text) || LOSES_DIGITS.test(text)) return `'${text}`;
  const isDamaged = isRoundedCode(text) || TOTALS.test(text) || FAILED_FORMULA.test(text);
  return isCode && !isDamaged && !isEscaped(text) ? escapeForCsv(text) : text;
}

/** A workbook's text cells are never run or rewritten, so only text that our import would misread is escaped. */
export function escapeForWorkbook(text: string): string {
  const isMisread =
    isEscaped(text) ||
    text.startsWith('="') ||
    isRoundedCode(text) ||
    TOTALS.test(text) ||
    FAILED_FORMULA.test(text);
  return isMisread ? `'${text}` : text;
}

/** Whether a spreadsheet has rounded a long code to scientific notation, such as 6.90123E+12. */
export const isRoundedCode = (code: string): boolean => /^\d([.,]\d+)?E\+\d\d$/.test(code);

const isEscaped = (cell: string): boolean => cell.startsWith("'") && NEEDS_ESCAPE.test(cell);

export const unescapeCell = (cell: string): string => (isEscaped(cell) ? cell.slice(1) : cell);
