/** Converts a typed number to ASCII. A Chinese IME types full-width digits, and 。 for the decimal point. */
export function normalizeNumber(text: string): string {
  return text.normalize('NFKC').replace('。', '.').trim();
}
