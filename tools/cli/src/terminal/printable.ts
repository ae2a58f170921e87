/** Text from a file or a shop, made safe for a terminal: it cannot move the cursor, recolour or reverse a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ' ');
}
