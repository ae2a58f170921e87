/** Finds the words of a title that make a search when the product's noun follows them, as 纯棉 does in 纯棉T恤. */
import { uniq } from 'es-toolkit';
import type { TaggedText } from '../tagging/tag-text';
import { contains, overlaps, type Span } from '../tagging/token-text';
import { toLowerCase } from './find-nouns';
import type { Chunk } from './title-chunks';

const MAX_HAN_LENGTH = 4;
const FUNCTION_WORD = /^(?:for|with|and|the|from|most|select|适用|适用于)$/;

/** @param taken the brands, the model and the names of the product's own type */
export function findModifiers(title: TaggedText, chunks: readonly Chunk[], taken: readonly Span[]): string[] {
  const { text, names, measures } = title;
  const isWhole = (span: Span): boolean =>
    !taken.some((other) => overlaps(other, span)) &&
    !measures.some((measure) => overlaps(measure, span)) &&
    !names.some((name) => overlaps(name, span) && !contains(span, name));
  const spans = chunks
    .filter(({ isInBrackets }) => !isInBrackets)
    .flatMap((chunk) => {
      if (chunk.isHan) return splitHanChunk(chunk, title, taken);
      return /^\p{L}{4,}$/u.test(chunk.key) && !text.originalOf(chunk).includes('/') ? [chunk] : [];
    });
  return uniq(
    spans
      .filter((span) => isWhole(span) && !FUNCTION_WORD.test(text.keyOf(span)))
      .map((span) => toLowerCase(text.originalOf(span))),
  );
}

/**
 * The segmenter breaks a name that it does not know into lone characters and chance words. So a short stretch between
 * known names is kept whole, and in a longer one a word counts only if no lone character is beside it.
 */
function splitHanChunk(chunk: Chunk, { words, measures }: TaggedText, taken: readonly Span[]): Span[] {
  const stretches: Span[] = [];
  for (let position = chunk.start; position < chunk.end; position += 1) {
    const character = { start: position, end: position + 1 };
    if (taken.some((span) => contains(span, character)) || measures.some((span) => contains(span, character)))
      continue;
    const last = stretches.at(-1);
    if (last?.end === position) last.end += 1;
    else stretches.push(character);
  }
  const lengthOf = ({ start, end }: Span): number => end - start;
  return stretches.flatMap((stretch) => {
    // The dictionary's word may include the product's noun, as 无线耳机 does.
    const inside = uniq(words.slice(stretch.start, stretch.end)).map((word) =>
      taken.some(({ start, end }) => start === stretch.end && end === word.end) &&
      stretch.end - word.start > 1
        ? { ...word, end: stretch.end }
        : word,
    );
    if (lengthOf(stretch) <= MAX_HAN_LENGTH && inside.some((word) => lengthOf(word) === 1))
      return lengthOf(stretch) > 1 && inside.every((word) => contains(stretch, word)) ? [stretch] : [];
    return inside.filter(
      (word, index) =>
        contains(stretch, word) &&
        inside.slice(Math.max(0, index - 1), index + 2).every((each) => lengthOf(each) > 1),
    );
  });
}
