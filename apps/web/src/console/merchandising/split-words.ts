/**
 * Splits a typed list at commas, semicolons, tabs and line breaks. Spaces are kept, because an English entry may be
 * several words.
 */
export function splitWords(text: string): string[] {
  return text
    .split(/[\n\t,，、;；]/)
    .map((word) => word.trim())
    .filter((word) => word !== '');
}
