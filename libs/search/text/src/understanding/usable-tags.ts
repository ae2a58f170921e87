/** A query's names become its parts, so they are held to more than the names in a title. */
import { range, uniq } from 'es-toolkit';
import type { Lexicon } from '../lexicon/lexicon';
import type { NameTag } from '../tagging/find-names';
import type { TaggedText } from '../tagging/tag-text';
import { contains, overlaps, type Span } from '../tagging/token-text';
import { builtInTaxonomy, strongTypesOf } from '../taxonomy/taxonomy';

/** Leaves out the tags in these spans, and the names that are only a piece of another word or of a merchant's phrase. */
export function withUsableTags(tagged: TaggedText, taken: readonly Span[], lexicon: Lexicon): TaggedText {
  const merchantPhrases = findMerchantPhrases(tagged, lexicon);
  const isFree = (span: Span): boolean =>
    !taken.some((other) => overlaps(other, span)) &&
    merchantPhrases.every((own) => !overlaps(own, span) || contains(span, own));
  const afterTaken = (tag: NameTag): NameTag => {
    const cut = taken.find(({ start, end }) => start <= tag.start && end > tag.start && end < tag.end);
    return (cut && restOfName(tag, cut.end, tagged)) ?? tag;
  };
  const names = tagged.names
    .flatMap((tag) => withoutLeadingMeasure(afterTaken(tag), tagged))
    .filter((tag) => isFree(tag) && !lexicon.dictionary.isIgnoredName(tagged.text.slice(tag)));
  const measures = tagged.measures.filter(
    (measure) => isFree(measure) && !names.some((name) => overlaps(name, measure)),
  );
  const tags = [...names, ...measures, ...taken];
  const isCovered = (from: number, to: number): boolean =>
    range(from, Math.max(from, to)).every((position) =>
      tags.some(({ start, end }) => start <= position && position < end),
    );
  const standsAlone = ({ start, end, meanings }: NameTag): boolean => {
    const { text, words } = tagged;
    if (text.tokens[start]?.kind !== 'han' || text.tokens[end - 1]?.kind !== 'han') return true;
    const isWholeAtStart = end - start > 1 || isCovered(words[start]?.start ?? start, start);
    const isClothes =
      meanings.audience !== undefined && text.keyOf({ start: end, end: words[end - 1]?.end ?? end }) === '装';
    return isWholeAtStart && (isClothes || isCovered(end, words[end - 1]?.end ?? end));
  };
  return {
    ...tagged,
    measures,
    names: names.filter(standsAlone).flatMap((tag) => withClothing(tag, tagged)),
  };
}

/** 四件套 and 七号电池 are names, but each must also find what is written with a digit, and not 三件套 or 五号电池. */
function withoutLeadingMeasure(tag: NameTag, tagged: TaggedText): NameTag[] {
  const measure = tagged.measures.find(({ start }) => start === tag.start);
  if (!measure || tag.meanings.brand) return [tag];
  return measure.end >= tag.end ? [] : [restOfName(tag, measure.end, tagged) ?? tag];
}

/** Returns the name that is left when the start of this one is taken away, if it is that of a broader type. */
function restOfName(tag: NameTag, start: number, { text }: TaggedText): NameTag | undefined {
  const { end } = tag;
  const meanings = builtInTaxonomy().findByTokens(text.slice({ start, end }));
  const isBroader = strongTypesOf(meanings).some((type) =>
    tag.meanings.types.some((whole) => whole.type.lineage.has(type)),
  );
  return meanings && isBroader ? { start, end, meanings } : undefined;
}

/** Returns the merchant's dictionary words, and the phrases of whole words that have synonyms or are stop words. */
function findMerchantPhrases({ text, words }: TaggedText, lexicon: Lexicon): Span[] {
  return uniq(words).flatMap((word) => {
    const { start } = word;
    const ends = lexicon.findPhraseEnds(text.tokens, start).filter((end) => words[end - 1]?.end === end);
    if (lexicon.dictionary.isCustomWord(text.slice(word))) ends.push(word.end);
    return ends.map((end) => ({ start, end }));
  });
}

/** 装 means clothing after an audience, as in 女装, and packaging everywhere else. */
function withClothing(tag: NameTag, { text, names }: TaggedText): NameTag[] {
  const { end, meanings } = tag;
  const clothing = builtInTaxonomy().find('clothing');
  const isFollowed =
    meanings.audience && text.tokens[end]?.text === '装' && !names.some(({ start }) => start === end);
  return isFollowed && clothing ? [tag, { start: end, end: end + 1, meanings: clothing }] : [tag];
}
