import type { TaggedText } from './tag-text';
import { overlaps, type Span } from './token-text';

const FILLER =
  /有没有|是不是|要不要|请问|求推荐|(?<=^|问)(?:我?[想要]+买|我想要|帮我找|有卖)(?:一?[个件双台款])?|(?<=\p{sc=Han})[吃穿用喝玩]的(?=\p{sc=Han})|^给|[吗呢]$|^(?:i want(?: to buy)?|i need|(?:im )?looking for|show me|buy)(?: an?| some)?\b/gu;

/** Finds the words of a query that only frame it as a request or a question, such as 有没有 and "looking for". */
export function findFillers({ text, names, words }: TaggedText): Span[] {
  const fillers = text
    .findAll(FILLER)
    .filter((span) => words[span.start]?.start === span.start && !names.some((name) => overlaps(name, span)));
  const length = fillers.reduce((sum, { start, end }) => sum + end - start, 0);
  return length < text.tokens.length ? fillers : [];
}
