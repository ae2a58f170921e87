export const TOTALS = /^(合计|总计|小计|(grand |sub)?totals?)[:：]?$/i;
export const FAILED_FORMULA = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)$/;

/** A spreadsheet runs a CSV cell that begins like a formula, and rewrites one that looks like a number or a date. */
const FORMULA = String.raw`[=+\-@\t\r＝＋－＠]`;
const NUMBER_OR_DATE = String.raw`\d[\d.,:/\-]*(?:[eE][+-]?\d+)?$`;
/** Excel saves `true` as TRUE, `2017年10月` as Oct-17, `(5)` as -5, `.5` as 0.5 and `12.5%` as 12.50%. */
const OTHER_VALUE = String.raw`(?:true|false|(?:\d+年)?\d+月\d+日|\d+年\d+月|\(\d+\)|\.\d+|\d+\.\d+%)$`;
/** Text that an import would otherwise take for a failed formula, or for a row of totals. */
const LIKE_DAMAGE = `(?:${FAILED_FORMULA.source.slice(1)}|${TOTALS.source.slice(1)})`;
const AT_RISK = new RegExp(`^'*(?:${FORMULA}|${NUMBER_OR_DATE}|${OTHER_VALUE}|${LIKE_DAMAGE})`, 'i');
const HARMLESS_NUMBER = /^(0|[1-9]\d{0,10})$/;

/** An apostrophe keeps it text. Shopify and WooCommerce write the same one. */
export function guard(text: string): string {
  return AT_RISK.test(text) && !HARMLESS_NUMBER.test(text) ? `'${text}` : text;
}

/** A workbook's text is never run or rewritten, so only what an import would misread needs it there. */
export function guardInWorkbook(text: string): string {
  const isMisread =
    isGuarded(text) ||
    text.startsWith('="') ||
    isRoundedCode(text) ||
    TOTALS.test(text) ||
    FAILED_FORMULA.test(text);
  return isMisread ? `'${text}` : text;
}

/** What a spreadsheet leaves of a long code, such as 6.90123E+12. */
export const isRoundedCode = (code: string): boolean => /^\d([.,]\d+)?E\+\d\d$/.test(code);

const isGuarded = (cell: string): boolean => cell.startsWith("'") && AT_RISK.test(cell);

export const unguard = (cell: string): string => (isGuarded(cell) ? cell.slice(1) : cell);
