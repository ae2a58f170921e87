/** Tags a query, and decides what each tag means for the search. */
import type { Word } from '../analysis/dictionary';
import type { Lexicon } from '../lexicon/lexicon';
import { findFillers } from '../tagging/find-fillers';
import { canonicalSize, type Measure } from '../tagging/find-measures';
import { findNegations, type Negation } from '../tagging/find-negations';
import { findPrices } from '../tagging/find-price';
import { tagText, type TaggedText } from '../tagging/tag-text';
import { contains, overlaps, type Span, type TokenText } from '../tagging/token-text';
import { isKindOf, type ProductType } from '../taxonomy/product-type';
import { toExclusion } from './exclusions';
import { absencePhrase, measurePhrase, namePhrase, typePhrase } from './phrases';
import { LITERAL, type Understanding } from './understanding';
import { withUsableTags } from './usable-tags';
import { findWantedType } from './wanted-type';

/** These keep a plan under Elasticsearch's limit of 1,024 clauses. A longer keyword, a pasted title, is taken literally. */
const MAX_TOKENS = 64;
const MAX_NEGATED_OBJECTS = 4;

export interface UnderstandingOptions {
  /** Takes the query as typed. */
  isLiteral?: boolean;
  /** Takes a phrase that may or may not be a price for ordinary words. */
  skipsAmbiguousPrices?: boolean;
}

export function understandQuery(
  text: TokenText,
  words: readonly Word[],
  lexicon: Lexicon,
  { isLiteral, skipsAmbiguousPrices }: UnderstandingOptions,
): Understanding {
  if (isLiteral || text.tokens.length === 0 || text.tokens.length > MAX_TOKENS) return LITERAL;
  const whole = tagText(text, words, lexicon.dictionary);
  const prices = findPrices(whole, !skipsAmbiguousPrices);
  const fillers = findFillers(whole).filter((filler) => !prices.some((price) => overlaps(price, filler)));
  const negations = usableNegations(findNegations(whole, [...prices, ...fillers]), whole, lexicon);
  const exclusions = negations.map((negation) => toExclusion(negation, whole));

  const tagged = withUsableTags(whole, [...negations, ...prices, ...fillers], lexicon);
  const wanted = findWantedType(tagged, lexicon);
  const types = wanted?.types ?? [];
  const phrases = [
    ...exclusions.flatMap(({ start, end, claim }, index) =>
      negations[index]?.needsClaim ? absencePhrase(start, end, claim, tagged) : [],
    ),
    ...[...tagged.measures, ...findClothingSizes(tagged, types, exclusions)]
      .filter(({ kind }) => kind !== 'size' || !isDevice(types))
      .map((measure) => measurePhrase(measure, tagged)),
    ...tagged.names.flatMap((tag) => {
      if (tag.start !== wanted?.start) return namePhrase(tag, tagged, wanted) ?? [];
      // A product line such as 雪碧 matches only itself, though perhaps as a brand in the other script.
      if (wanted.kind === 'implying')
        return tag.meanings.brand ? (namePhrase(tag, tagged, wanted) ?? []) : [];
      return typePhrase(wanted, tag, tagged);
    }),
  ];
  return {
    phrases: phrases.filter((phrase) => !splitsModelName(phrase, tagged)),
    wanted,
    isLiteral: false,
    prices,
    fillers,
    names: tagged.names,
    exclusions,
  };
}

/** S, M, L and their words are sizes only for clothes. */
function findClothingSizes(
  { text, names, measures }: TaggedText,
  types: readonly ProductType[],
  exclusions: readonly Span[],
): Measure[] {
  if (!types.some((type) => isKindOf(type, 'clothing'))) return [];
  return text.tokens.flatMap(({ text: word }, start): Measure[] => {
    const span = { start, end: start + 1 };
    const isFree = ![...names, ...measures, ...exclusions].some((other) => overlaps(other, span));
    const isSize = /^(?:[sml]|small|medium|large)$/.test(word) && text.tokens[start - 1]?.text !== 'extra';
    return isSize && isFree ? [{ ...span, kind: 'size', canonical: [canonicalSize(word)], implied: [] }] : [];
  });
}

/** XS and XL are models when they follow the name of a phone. */
function isDevice(types: readonly ProductType[]): boolean {
  return types.some((type) => [type, ...type.hosts].some((each) => isKindOf(each, 'electronics')));
}

/** A query that does nothing but rule things out is taken as typed. */
function usableNegations(found: readonly Negation[], { text }: TaggedText, lexicon: Lexicon): Negation[] {
  let objectCount = 0;
  const negations = found.filter(({ objects }) => (objectCount += objects.length) <= MAX_NEGATED_OBJECTS);
  const asksForSomething = text.tokens.some((token, start) => {
    const isNegated = negations.some(
      (negation) => !negation.needsClaim && contains(negation, { start, end: start + 1 }),
    );
    return !isNegated && !lexicon.isStopWord([token]);
  });
  return asksForSomething ? negations : [];
}

/** A model name, such as iphone15, must match in one piece. */
function splitsModelName({ start, end }: Span, { text, words }: TaggedText): boolean {
  return [start, end].some(
    (position) => (words[position]?.start ?? position) < position && text.tokens[position]?.kind !== 'han',
  );
}
