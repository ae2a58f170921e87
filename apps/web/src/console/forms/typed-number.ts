/** A Chinese input method types full-width digits, and 。 for the point. */
export function typedNumber(text: string): string {
  return text.normalize('NFKC').replace('。', '.').trim();
}
