/** Decides which of one product's phrases complete a tail, and how much each deserves to be offered. */
import { identityOf, matchPhrase, meaningOf, typeNamedBy, type Match } from './match-phrase';
import type { Phrase, PhraseKind, ProductPhrases } from './product-phrases';
import type { Tail } from './typed-prefix';

export interface Vote {
  product: ProductPhrases;
  text: string;
  /** Equal for synonyms. */
  meaning: string;
  weight: number;
  /** Worth offering only when there is little else. */
  isFallback: boolean;
}

interface PhraseMatch {
  phrase: Phrase;
  /** `subtype` is a kind of the type that was typed, as 羽绒服 is of 外套. */
  match: Match | 'subtype';
}

const KIND_WEIGHTS: Record<PhraseKind, number> = {
  type: 10,
  brand: 10,
  line: 7,
  brandAndType: 5,
  category: 3,
  model: 4,
  brandAndModel: 4,
  guessedType: 2,
  modifierAndType: 2,
};
const MATCH_WEIGHTS: Record<PhraseMatch['match'], number> = {
  start: 1,
  initials: 0.8,
  end: 0.6,
  inside: 0.35,
  subtype: 0.3,
};
const ACCESSORY_WEIGHT = 0.5;
/** For a name from the taxonomy that the shop itself does not use, while it is only partly typed. */
const BROAD_NAME_WEIGHT = 2;

export function collectVotes(tail: Tail, product: ProductPhrases): Vote[] {
  const { head, key, namedTypes } = tail;
  const named = namedTypes.filter(({ type }) => product.types.some(({ lineage }) => lineage.has(type)));
  const isSubtype = (phrase: Phrase): boolean =>
    named.some(({ type, isComplete }) => isComplete && typeNamedBy(phrase, product.types)?.lineage.has(type));
  const matches = product.phrases.flatMap((phrase): PhraseMatch[] => {
    if (head !== '' && !mayFollowHead(phrase, tail, product)) return [];

    const match = matchPhrase(key, phrase) ?? (isSubtype(phrase) ? 'subtype' : undefined);
    return match ? [{ phrase, match }] : [];
  });
  const votes = matches
    .filter((each) => !isRedundant(each, matches, tail, product))
    .map(({ phrase, match }) => ({
      text: phrase.text,
      meaning: meaningOf(phrase, product.types),
      weight: KIND_WEIGHTS[phrase.kind] * MATCH_WEIGHTS[match],
      isFallback: phrase.kind === 'modifierAndType' && !isLikelyModifier(phrase, key),
    }));
  for (const { type, name, isComplete } of named) {
    if (!product.isChinese || !/\p{sc=Han}/u.test(name) || (!isComplete && votes.length > 0)) continue;
    const weight = isComplete ? KIND_WEIGHTS.type : BROAD_NAME_WEIGHT;
    votes.push({
      text: name,
      meaning: meaningOf({ kind: 'type', text: name }, [type]),
      weight,
      isFallback: !isComplete,
    });
  }
  const factor = product.isAccessory ? ACCESSORY_WEIGHT : 1;
  return votes
    .filter(({ text }) => (head + text).length > 1)
    .map(({ text, meaning, weight, isFallback }) => ({
      product,
      text: head + text,
      meaning: identityOf(head) + meaning,
      weight: weight * factor,
      isFallback,
    }));
}

/** What follows the earlier input must be one new thing. If nothing of it is typed yet, it must be a type. */
function mayFollowHead(
  { kind, text }: Phrase,
  { head, key }: Tail,
  { types, phrases }: ProductPhrases,
): boolean {
  if (kind === 'brandAndType' || kind === 'brandAndModel') return false;
  if (kind === 'category' && types.length > 0) return false;
  if (key === '' && kind !== 'type' && kind !== 'category') return false;
  // A brand may follow a type, as in 手机 华为. After a model it would name another maker.
  if (kind === 'brand' && /\d/.test(head)) return false;
  const startsModel = (each: Phrase): boolean =>
    each.kind === 'model' && identityOf(each.text).startsWith(identityOf(head));
  if (kind === 'brand' && phrases.some(startsModel)) return false;
  const identity = identityOf(text);
  return !head.split(/\s+/).some((word) => word.length > 1 && identity.includes(identityOf(word) || word));
}

/** Whether another of the product's phrases says the same thing better. */
function isRedundant(
  { phrase, match }: PhraseMatch,
  all: readonly PhraseMatch[],
  { head, key }: Tail,
  { brandNames, phrases }: ProductPhrases,
): boolean {
  const rankOfBrand = ({ qualifier, text }: Phrase): number => brandNames.indexOf(qualifier ?? text);
  const rank = rankOfBrand(phrase);
  // The brand's other names are for shoppers who type them.
  if (rank > 0 && all.some((other) => other.phrase.kind === phrase.kind && rankOfBrand(other.phrase) < rank))
    return true;
  const has = (kind: PhraseKind): boolean => phrases.some((other) => other.kind === kind);
  switch (phrase.kind) {
    // iPhone 7 needs no brand, whereas P20 does.
    case 'model':
      return head === '' && !phrase.standsAlone && has('brandAndModel');
    case 'brandAndModel':
      return match === 'inside' && phrase.standsAlone === true;
    // Every modifier would match by the noun after it. Only the title's own compounds are worth that.
    case 'modifierAndType':
      if (/^[a-z]$/.test(key)) return true;
      return match !== 'start' && (match === 'initials' || head !== '' || phrase.text.includes(' '));
    default:
      return false;
  }
}

/** A compound from a title is likely to be wanted. A loose word is not, until all of it has been typed. */
function isLikelyModifier({ text, qualifier = '' }: Phrase, key: string): boolean {
  return !text.includes(' ') || key.startsWith(identityOf(qualifier));
}
