/** Tags a query, and decides what each tag means for the search. */
import { range, uniq } from 'es-toolkit';
import type { Word } from '../analysis/dictionary';
import type { Token } from '../analysis/tokeniser';
import type { Lexicon } from '../lexicon/lexicon';
import type { NameTag } from '../tagging/find-names';
import { findNegations, type Negation } from '../tagging/find-negations';
import { findPrice } from '../tagging/find-price';
import { tagText, type TaggedText } from '../tagging/tag-text';
import { contains, overlaps, type Span } from '../tagging/token-text';
import { isKindOf, type ProductType } from '../taxonomy/product-type';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import { toExclusion } from './exclusions';
import { absencePhrase, measurePhrase, namePhrase, typePhrase } from './phrases';
import { NOT_UNDERSTOOD, type Understanding } from './understanding';
import { findWantedType } from './wanted-type';

/** These keep a plan under Elasticsearch's limit of 1,024 clauses. A longer keyword is a pasted title. */
const MAX_TOKENS = 64;
const MAX_NEGATED_OBJECTS = 4;

export function understandQuery(
  keyword: string,
  tokens: readonly Token[],
  words: readonly Word[],
  lexicon: Lexicon,
): Understanding {
  if (tokens.length === 0 || tokens.length > MAX_TOKENS) return NOT_UNDERSTOOD;
  const whole = tagText(keyword, { tokens, words }, lexicon.dictionary);
  const price = findPrice(whole);
  const negations = usableNegations(findNegations(whole, price), whole, price, lexicon);
  const exclusions = negations.map((negation) => toExclusion(negation, whole));

  const tagged = withUsableTags(whole, [...negations, ...(price ? [price] : [])], lexicon);
  const wanted = findWantedType(tagged, lexicon);
  const types = wanted?.types ?? [];
  const phrases = [
    ...exclusions.flatMap(({ start, end, claim }, index) =>
      negations[index]?.needsClaim ? absencePhrase(start, end, claim, tagged) : [],
    ),
    ...tagged.measures
      .filter(({ kind }) => kind !== 'size' || !isDevice(types))
      .map((measure) => measurePhrase(measure, tagged)),
    ...tagged.names.flatMap((tag) => {
      if (tag.start !== wanted?.start) return namePhrase(tag, tagged, types) ?? [];
      // A product line such as 雪碧 matches only itself, though perhaps as a brand in the other script.
      if (wanted.kind === 'implying') return tag.meanings.brand ? (namePhrase(tag, tagged, types) ?? []) : [];
      return typePhrase(wanted, tag, tagged);
    }),
  ];
  return {
    phrases: phrases.filter((phrase) => !splitsModelName(phrase, tagged)),
    wanted,
    price,
    exclusions,
  };
}

/** XS and XL are models when they follow the name of a phone. */
function isDevice(types: readonly ProductType[]): boolean {
  return types.some((type) => [type, ...type.hosts].some((each) => isKindOf(each, 'electronics')));
}

/** A query that does nothing but rule things out is taken as typed. */
function usableNegations(
  found: readonly Negation[],
  { text }: TaggedText,
  price: Span | undefined,
  lexicon: Lexicon,
): Negation[] {
  let objectCount = 0;
  const negations = found.filter(({ objects }) => (objectCount += objects.length) <= MAX_NEGATED_OBJECTS);
  const asksForSomething = text.tokens.some((token, start) => {
    const isNegated = negations.some(
      (negation) => !negation.needsClaim && contains(negation, { start, end: start + 1 }),
    );
    return !isNegated && !lexicon.isStopWord([token]);
  });
  return asksForSomething || price ? negations : [];
}

/** Leaves out the tags in these spans, and the names that are only a piece of another word or of a merchant's phrase. */
function withUsableTags(tagged: TaggedText, taken: readonly Span[], lexicon: Lexicon): TaggedText {
  const merchantPhrases = findMerchantPhrases(tagged, lexicon);
  const isFree = (span: Span): boolean =>
    !taken.some((other) => overlaps(other, span)) &&
    merchantPhrases.every((own) => !overlaps(own, span) || contains(span, own));
  const afterTaken = (tag: NameTag): NameTag => {
    const cut = taken.find(({ start, end }) => start <= tag.start && end > tag.start && end < tag.end);
    return (cut && restOfName(tag, cut.end, tagged)) ?? tag;
  };
  const names = tagged.names.flatMap((tag) => withoutLeadingMeasure(afterTaken(tag), tagged)).filter(isFree);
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
  if (!measure || tag.meanings.brand || tag.meanings.types.some(({ kind }) => kind === 'implying'))
    return [tag];
  return measure.end >= tag.end ? [] : [restOfName(tag, measure.end, tagged) ?? tag];
}

/** Returns the name that is left when the start of this one is taken away, if one is. */
function restOfName({ end }: NameTag, start: number, { text }: TaggedText): NameTag | undefined {
  const meanings = builtInTaxonomy().findByTokens(text.slice({ start, end }));
  return meanings?.types.some(({ kind }) => kind === 'strong') ? { start, end, meanings } : undefined;
}

/** Returns the merchant's dictionary words, and the phrases of whole words that have synonyms or are stop words. */
function findMerchantPhrases({ text, words }: TaggedText, lexicon: Lexicon): Span[] {
  return uniq(words).flatMap((word) => {
    const { start } = word;
    const ends = [
      ...lexicon.findSynonymsAt(text.tokens, start),
      ...lexicon.findStopWordsAt(text.tokens, start),
    ]
      .map(({ length }) => start + length)
      .filter((end) => words[end - 1]?.end === end);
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

/** A model name, such as iphone15, must match in one piece. */
function splitsModelName({ start, end }: Span, { text, words }: TaggedText): boolean {
  return [start, end].some(
    (position) => (words[position]?.start ?? position) < position && text.tokens[position]?.kind !== 'han',
  );
}
