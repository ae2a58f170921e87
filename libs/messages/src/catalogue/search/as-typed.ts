/** Lists, in a Chinese sentence, words that must be typed as they stand. */
export const asTyped = (words: readonly string[]): string => words.map((word) => `\`${word}\``).join('、');
