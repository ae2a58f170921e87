/**
 * Replaces control characters with spaces, so that text from a file or a shop cannot move the cursor, change colours or
 * reverse a line.
 */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ' ');
}
