/** Tags a query, and decides what each tag means for the search. */
import { range } from 'es-toolkit';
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
import { NOT_UNDERSTOOD, type Understanding, type UnderstoodPhrase } from './understanding';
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

  const tagged = withUsableTags(whole, [...negations, ...(price ? [price] : [])]);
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
    phrases: phrases.filter((phrase) => canBeOnePart(phrase, tagged, lexicon)),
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

/** Leaves out the tags in these spans, and the names that are only a piece of another word. */
function withUsableTags(tagged: TaggedText, taken: readonly Span[]): TaggedText {
  const isFree = (span: Span): boolean => !taken.some((other) => overlaps(other, span));
  const names = tagged.names.flatMap((tag) => withoutLeadingMeasure(tag, tagged)).filter(isFree);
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
function withoutLeadingMeasure(tag: NameTag, { text, measures }: TaggedText): NameTag[] {
  const measure = measures.find(({ start }) => start === tag.start);
  if (!measure || tag.meanings.brand || tag.meanings.types.some(({ kind }) => kind === 'implying'))
    return [tag];
  if (measure.end >= tag.end) return [];
  const rest = { start: measure.end, end: tag.end };
  const meanings = builtInTaxonomy().findByTokens(text.slice(rest));
  return meanings?.types.some(({ kind }) => kind === 'strong') ? [{ ...rest, meanings }] : [tag];
}

/** 装 means clothing after an audience, as in 女装, and packaging everywhere else. */
function withClothing(tag: NameTag, { text, names }: TaggedText): NameTag[] {
  const { end, meanings } = tag;
  const clothing = builtInTaxonomy().find('clothing');
  const isFollowed =
    meanings.audience && text.tokens[end]?.text === '装' && !names.some(({ start }) => start === end);
  return isFollowed && clothing ? [tag, { start: end, end: end + 1, meanings: clothing }] : [tag];
}

/** A model name and a word of the merchant's dictionary are never split, and nor is a phrase that has a synonym. */
function canBeOnePart(phrase: UnderstoodPhrase, { text, words }: TaggedText, lexicon: Lexicon): boolean {
  const splitsWordAt = (position: number): boolean => {
    const word = words[position];
    if (!word || word.start === position) return false;
    return text.tokens[position]?.kind !== 'han' || lexicon.dictionary.isCustomWord(text.slice(word));
  };
  if (splitsWordAt(phrase.start) || splitsWordAt(phrase.end)) return false;
  return range(phrase.end).every((start) =>
    [...lexicon.findSynonymsAt(text.tokens, start), ...lexicon.findStopWordsAt(text.tokens, start)].every(
      ({ length }) => {
        const own = { start, end: start + length };
        return !overlaps(own, phrase) || contains(phrase, own);
      },
    ),
  );
}
