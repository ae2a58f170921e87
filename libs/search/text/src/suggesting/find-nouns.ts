/** Finds the names for what kind of thing a product is. */
import { uniq } from 'es-toolkit';
import type { Classification } from '../goods/classify-goods';
import type { Mention } from '../tagging/mention';
import type { TaggedText } from '../tagging/tag-text';
import { overlaps, type Span } from '../tagging/token-text';
import { areInOneLineage, isIngredient, type ProductType } from '../taxonomy/product-type';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import { withoutTrademarks, type Chunk } from './title-chunks';

export interface Nouns {
  /** The one that goes with a brand, a model or a modifier. */
  main?: string;
  /** The names of its type, in the title and in the taxonomy. */
  names: string[];
  categories: string[];
  /** What may be the head noun, in a title that the taxonomy does not understand. */
  guesses: string[];
}

const LIST_SEPARATOR = /\s*(?:[&/,，、]|\band\b)\s*/;
const MAX_HAN_NOUN_LENGTH = 7;
const MAX_DESCENDANTS_AFTER_BRAND = 30;
const ENDS_NOUN_PHRASE = /^(?:for|with|in|of|by)$/;

/** @param taken the brands and the model, which are no nouns */
export function findNouns(
  { types, mentions, head, title }: Classification & { title: TaggedText },
  category: string,
  chunks: readonly Chunk[],
  taken: readonly Span[],
): Nouns {
  const leaf = withoutTrademarks(category.replace(/\s*[(（].*/s, '')).replace(/^All /, '');
  const listed = leaf.split(LIST_SEPARATOR).filter((name) => name !== '');
  const [type] = types;
  if (!type) {
    const guesses = guessHeadNouns(title, chunks, taken);
    const inTitle = listed.find((name) => title.text.original.includes(name));
    const main = inTitle ?? (guesses.length === 1 ? guesses[0] : listed[0]);
    return { main, names: inTitle ? [inTitle] : [], categories: listed, guesses };
  }

  const isChinese = chunks.some(({ isHan }) => isHan);
  const isOwnName = ({ role, kind, type: named, tag }: Mention): boolean =>
    role === 'head' &&
    (kind === 'strong' || (kind === 'implying' && title.text.tokens[tag.end - 1]?.kind === 'han')) &&
    title.text.keyOf(tag).length > 1 &&
    !taken.some((span) => overlaps(span, tag)) &&
    types.some((own) => areInOneLineage(own, named));
  const write = ({ tag }: Mention): string => toLowerCase(withoutTrademarks(title.text.originalOf(tag)));
  const labels = types.map(({ id, chineseLabel }) => (isChinese ? chineseLabel : id));
  const written = mentions.filter(isOwnName).map(write);
  const leafTypes = builtInTaxonomy().find(leaf)?.types ?? [];
  // A broader category, such as 耳机, is the shop's own noun if the title uses it too.
  const isLeafType = leafTypes.some(
    (named) => named.type === type || (type.lineage.has(named.type) && title.text.original.includes(leaf)),
  );
  // An English title may end in a name that is weak elsewhere, such as "case".
  const isHeadUsable = head && (isOwnName(head) || (!isChinese && head.kind !== 'implying'));
  const own = uniq([
    ...(isLeafType && isChinese ? [leaf] : []),
    ...(isHeadUsable ? [write(head)] : []),
    ...written,
  ]);
  return {
    main: isDoubtful(type, head, title) ? undefined : (own[0] ?? labels[0]),
    names: uniq([...own, ...(isChinese || written.length === 0 ? labels : [])]),
    categories: listed.length === 1 ? [leaf] : [],
    guesses: [],
  };
}

/**
 * A department is too vague to follow a brand. A fresh food that runs on into other characters, as 草莓 does in 草莓卷,
 * is probably the ingredient of something that the taxonomy lacks.
 */
function isDoubtful(type: ProductType, head: Mention | undefined, { text, measures }: TaggedText): boolean {
  if (!head) return type.descendantCount > MAX_DESCENDANTS_AFTER_BRAND;
  const { end } = head.tag;
  const next = text.tokens[end];
  const runsOn = next?.kind === 'han' && !next.hasGapBefore && !measures.some(({ start }) => start === end);
  return runsOn && isIngredient(type);
}

/** Titles capitalise every word. Acronyms and names such as iPhone keep their capitals. */
export function toLowerCase(text: string): string {
  return text.replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase());
}

/** Both languages put the head noun last: in a Chinese title's runs, and in an English title's first noun phrase. */
function guessHeadNouns(
  { text, words, measures }: TaggedText,
  chunks: readonly Chunk[],
  taken: readonly Span[],
): string[] {
  const isFree = (span: Span): boolean => ![...taken, ...measures].some((other) => overlaps(other, span));
  const hanChunks = chunks.filter(({ isHan, isInBrackets }) => isHan && !isInBrackets);
  if (hanChunks.length > 0) {
    return hanChunks.flatMap(({ start: chunkStart, end }) => {
      let start = chunkStart;
      while (start < end && !isFree({ start, end })) start += 1;
      const lastWord = words[end - 1] as Span;
      const spans = [{ start, end }, ...(lastWord.start > start + 1 ? [lastWord] : [])];
      return spans
        .filter((span) => span.end - span.start > 1 && span.end - span.start <= MAX_HAN_NOUN_LENGTH)
        .map((span) => text.originalOf(span));
    });
  }
  const isWord = (chunk: Chunk): boolean => isFree(chunk) && /^\p{L}{3,}$/u.test(chunk.key);
  const rest = chunks.slice(Math.max(0, chunks.findIndex(isWord)));
  const end = rest.findIndex(
    ({ key, start }, index) => index > 0 && (ENDS_NOUN_PHRASE.test(key) || text.startsClause(start)),
  );
  const noun = (end < 0 ? rest : rest.slice(0, end)).findLast(isWord);
  return noun ? [toLowerCase(text.originalOf(noun))] : [];
}
