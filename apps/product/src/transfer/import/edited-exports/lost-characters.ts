/** The characters that an encoding may lack. A plain `?` in place of a full-width one is taken for an edit. */
const MAY_BE_LOST = /[^\p{ASCII}？]/u;

/**
 * Whether the cell is the text with `?` for some of its characters. A spreadsheet writes that for each character
 * which its encoding lacks, such as ® or an emoji in GBK.
 */
export function hasLostCharacters(cell: string, text: string): boolean {
  if (cell === text || !cell.includes('?')) return false;
  // Excel writes two marks for a character that takes two UTF-16 units, and other programs write one.
  return [1, 2].some((marksForPair) => {
    let at = 0;
    for (const character of text) {
      const marks = '?'.repeat(character.length === 1 ? 1 : marksForPair);
      if (cell.startsWith(character, at)) at += character.length;
      else if (MAY_BE_LOST.test(character) && cell.startsWith(marks, at)) at += marks.length;
      else return false;
    }
    return at === cell.length;
  });
}
