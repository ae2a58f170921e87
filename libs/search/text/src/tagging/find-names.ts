/** Finds the taxonomy's names in a text. */
import type { Dictionary } from '../analysis/dictionary';
import { builtInTaxonomy, isDecoy, type Meanings } from '../taxonomy/taxonomy';
import { contains, overlaps, type Span, type TokenText } from './token-text';

export interface NameTag extends Span {
  meanings: Meanings;
}

/** For each token, the span of the word that the segmenter put it in. */
export type WordSpans = readonly Span[];

/** The characters that may stand inside a name, as in "Black & Decker" and "Dr. Martens". */
const JOINING_GAP = /^(?:\s*&\s*|\.\s+)$/;

/**
 * Uses backward maximum matching, because both languages put the head noun last: 运动鞋垫 is a 鞋垫, not a 运动鞋.
 * @param measures a name may contain one of these, as 四件套 does, but may not be part of one, as 米 is in 2米
 */
export function findNames(
  text: TokenText,
  words: WordSpans,
  measures: readonly Span[],
  dictionary: Dictionary,
): NameTag[] {
  const candidatesByEnd = findCandidates(text, words, measures, dictionary);
  const tags: NameTag[] = [];
  for (let end = text.tokens.length; end > 0;) {
    const earlier = candidatesByEnd[end - 1] ?? [];
    const longest = chooseCandidate(candidatesByEnd, end, words);
    const tag = longest && preferMoreSpecific(longest, earlier);
    if (tag) tags.unshift(tag);
    end = tag?.start ?? end - 1;
  }
  return tags
    .map((tag, index) => withoutFalseTypes(tag, tags[index - 1], text, words))
    .filter(({ meanings }) => !isDecoy(meanings));
}

/** Returns the names that end at each position, longest first. */
function findCandidates(
  text: TokenText,
  words: WordSpans,
  measures: readonly Span[],
  dictionary: Dictionary,
): NameTag[][] {
  const taxonomy = builtInTaxonomy();
  const { tokens } = text;
  const continues = (position: number): boolean =>
    text.followsDirectly(position) ||
    (tokens[position]?.kind === 'letters' && JOINING_GAP.test(tokens[position].gapBefore));
  const byEnd: NameTag[][] = [];
  for (const start of tokens.keys()) {
    for (const { length, meanings } of taxonomy.findAt(tokens, start, continues)) {
      const tag = { start, end: start + length, meanings };
      const cutsMeasure = measures.some((measure) => overlaps(measure, tag) && !contains(tag, measure));
      if (!cutsMeasure && fitsWords(tag, words) && !dictionary.isIgnoredName(text.slice(tag)))
        (byEnd[tag.end] ??= []).push(tag);
    }
  }
  return byEnd;
}

/** Rejects a name that only happens to straddle two words, as 手机 does in 二手机床, or to sit inside one. */
function fitsWords({ start, end }: Span, words: WordSpans): boolean {
  return words[start]?.start === start || words[end - 1]?.end === end;
}

/**
 * Returns the longest of the names that end in one place, unless it takes the end of another word: 纯棉外套 is no
 * 棉外套, and 金龙鱼油 is oil of that brand and no 鱼油.
 */
function chooseCandidate(
  candidatesByEnd: readonly NameTag[][],
  end: number,
  words: WordSpans,
): NameTag | undefined {
  const [longest, ...shorter] = candidatesByEnd[end] ?? [];
  if (!longest) return undefined;
  const firstWord = words[longest.start] as Span;
  const followsCutWord = ({ start }: NameTag): boolean =>
    (firstWord.start < longest.start && firstWord.end === start && end - start > 1) ||
    (candidatesByEnd[start] ?? []).some(
      (other) =>
        other.start < longest.start &&
        (isDecoy(other.meanings) || (other.meanings.brand && other.end - other.start > 2)),
    );
  return shorter.find(followsCutWord) ?? longest;
}

/** In 保温杯子, the 保温杯 that ends one token earlier says more than 杯子. */
function preferMoreSpecific(tag: NameTag, endingEarlier: readonly NameTag[]): NameTag {
  const specific = endingEarlier.find(
    ({ start, end, meanings }) =>
      start < tag.start &&
      end > tag.start &&
      meanings.types.some(({ type }) => tag.meanings.types.some((general) => type.lineage.has(general.type))),
  );
  return specific ? { ...specific, end: tag.end } : tag;
}

/**
 * A suffix is a type only after another type. One character that starts a word, as in 包邮, is no type at all, though
 * it may be an audience or a colour, as in 女鞋.
 */
function withoutFalseTypes(
  tag: NameTag,
  previous: NameTag | undefined,
  text: TokenText,
  words: WordSpans,
): NameTag {
  const { start, end, meanings } = tag;
  if (end - start > 1 && !meanings.types.some(({ kind }) => kind === 'suffix')) return tag;
  const startsLongerWord =
    text.tokens[start]?.kind === 'han' && (words[end - 1]?.end !== end || text.tokens[end]?.text === '装');
  const followsType =
    previous?.end === start && previous.meanings.types.length > 0 && text.followsDirectly(start);
  const types = meanings.types.filter(({ kind }) => !startsLongerWord && (kind !== 'suffix' || followsType));
  return { start, end, meanings: { ...meanings, types } };
}
