/** Only commas that group thousands are dropped. `12,5` stays, and is rejected, because it may mean 12.5. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const CURRENCY = /^(?:\p{Sc}|RMB|CNY)\s*(?=[\d.])|(?<=\d)\s*元$/giu;

/**
 * Converts a typed or pasted number to the plain form that the API takes. A Chinese IME types full-width digits, and 。
 * for the decimal point, and a price copied from a sheet has its currency's sign and commas.
 */
export function normalizeNumber(text: string): string {
  const plain = text.normalize('NFKC').replace('。', '.').trim().replace(CURRENCY, '');
  return GROUPED.test(plain) ? plain.replaceAll(',', '') : plain;
}
