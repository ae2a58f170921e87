/** The reasons for which goods that match a query are ranked lower. The explain route shows their texts. */
import { allOf, anyOf, hasConcept, phraseOf, phrasesOf, type Condition } from '../clauses/condition';
import { isCompatibilityMarker } from '../goods/compatibility';
import type { ParsedQuery } from '../query/parsed-query';
import { overlaps } from '../tagging/token-text';
import { concept } from '../taxonomy/concepts';
import { isTypeAlsoBrand } from '../understanding/understanding';
import { IS_ACCESSORY } from './filters';
import type { Demotion } from './query-plan';

const FACTORS = {
  notOfType: { decisive: 0.3, hint: 0.9 },
  /** This comes on top of the one before. */
  otherType: { decisive: 0.3, hint: 0.6 },
  /** For related goods that are there only for the query's other words. */
  nothingOfType: 0.7,
  accessory: 0.5,
  otherMaker: 0.6,
  otherAudience: 0.5,
  otherSign: 0.5,
  unstatedAbsence: 0.6,
};
const MAX_PLAIN_WORDS_IF_DECISIVE = 2;
/** These keep the plan under Elasticsearch's limit of 1,024 clauses. */
const MAX_FITTED_TOKENS = 20;
const MAX_DEMOTIONS = 8;

/**
 * Whether goods of the type go before all others. The more words a query has that the taxonomy does not know, the more
 * they say, and the likelier it is that one of them is the real product. Related goods do not even share those words.
 */
export function isTypeDecisive({ understanding: { wanted }, parts }: ParsedQuery, isExact: boolean): boolean {
  if (!wanted || (wanted.kind === 'weak' && !isExact)) return false;
  const plain = parts.filter(
    (part) => !overlaps(part, wanted) && (!part.phrase || part.phrase.kind === 'mention'),
  );
  return plain.length <= (isExact ? MAX_PLAIN_WORDS_IF_DECISIVE : 0);
}

export function buildDemotions(query: ParsedQuery, isExact: boolean): Demotion[] {
  const { phrases, exclusions } = query.understanding;
  const unclaimed = exclusions.filter(({ start }) => !phrases.some((phrase) => phrase.start === start));
  return [
    ...demoteOtherTypes(query, isExact),
    ...demoteAccessories(query, isExact),
    ...demoteOtherMakers(query),
    ...demoteOtherSigns(query),
    ...phrases.flatMap(({ opposite }) =>
      opposite ? { reason: 'is for someone else', condition: opposite, factor: FACTORS.otherAudience } : [],
    ),
    ...unclaimed.map(({ claim }) => ({
      reason: 'does not say that it lacks what the query rules out',
      condition: { not: claim },
      factor: FACTORS.unstatedAbsence,
    })),
  ].slice(0, MAX_DEMOTIONS);
}

function demoteOtherTypes(query: ParsedQuery, isExact: boolean): Demotion[] {
  const { understanding, parts, text } = query;
  const { wanted } = understanding;
  if (!wanted) return [];
  // A word that the taxonomy lacks may be the real head noun, as in "camera grip". Goods that say so are what is wanted.
  const next = parts.find(
    ({ start, phrase }) => start === wanted.end && !phrase && text.followsDirectly(start),
  );
  const mayBeLongerName = next && wanted.kind !== 'implying' && !/\d/.test(text.keyOf(next));
  const isWanted = anyOf([
    wanted.condition,
    ...(mayBeLongerName ? [phrasesOf(text.slice({ start: wanted.start, end: next.end }))] : []),
  ]);
  const strength = isTypeDecisive(query, isExact) ? 'decisive' : 'hint';
  const isAcceptable = wanted.substitutes && !isExact ? anyOf([isWanted, wanted.substitutes]) : isWanted;
  const hasAnyOfName = anyOf([isAcceptable, ...text.slice(wanted).map((token) => phraseOf([token]))]);
  const unrelated = {
    reason: 'has nothing of the product type',
    condition: { not: hasAnyOfName },
    factor: FACTORS.nothingOfType,
  };
  return [
    ...(isExact ? [] : [unrelated]),
    {
      reason: 'is not of the product type',
      condition: { not: isWanted },
      factor: FACTORS.notOfType[strength],
    },
    {
      reason: 'is certainly of another product type',
      condition: allOf([hasConcept(concept.certain), { not: isAcceptable }]),
      factor: FACTORS.otherType[strength],
    },
  ];
}

/** A shopper who types a phone's name wants the phone rather than a case for it, unless the query itself says "for". */
function demoteAccessories(
  { tokens, words, parts, understanding }: ParsedQuery,
  isExact: boolean,
): Demotion[] {
  if ((understanding.wanted && !isTypeAlsoBrand(understanding)) || words.some(isCompatibilityMarker))
    return [];
  // Unknown Chinese words that match nothing in full are as likely to name a spare part as a product.
  const isPinyin = parts.some(({ expansions }) => expansions.some(({ kind }) => kind === 'pinyin'));
  const mayNameProduct = isExact || (!isPinyin && tokens.some(({ kind }) => kind !== 'han'));
  const conditions: Condition[] = !understanding.isLiteral && mayNameProduct ? [IS_ACCESSORY] : [];
  if (tokens.length <= MAX_FITTED_TOKENS)
    conditions.push(allOf(tokens.map(({ term }) => ({ field: 'fittedTo', term }))));
  return [{ reason: 'is for what the query names', condition: anyOf(conditions), factor: FACTORS.accessory }];
}

/** With an accessory, a brand is as likely to say what it must fit. */
function demoteOtherMakers({ understanding: { wanted, phrases } }: ParsedQuery): Demotion[] {
  const makers = phrases.flatMap(({ kind, brand }) =>
    kind === 'brand' && brand ? hasConcept(concept.maker(brand.id)) : [],
  );
  if (makers.length === 0 || wanted?.isAccessory) return [];
  return [{ reason: 'is of another brand', condition: { not: anyOf(makers) }, factor: FACTORS.otherMaker }];
}

/** S9 is not S9+, and C is neither C++ nor C#. */
function demoteOtherSigns({ signedNames: [signed], words }: ParsedQuery): Demotion[] {
  const reason = 'has another sign after its name';
  const factor = FACTORS.otherSign;
  if (signed) return [{ reason, condition: { not: hasConcept(concept.signedName(signed.text)) }, factor }];
  const name = words
    .flatMap((word) => word.slice(-1))
    .findLast(({ kind, text }) => kind === 'digits' || (kind === 'letters' && text.length === 1));
  if (!name) return [];
  const signs = name.kind === 'digits' ? ['+'] : ['+', '++', '#'];
  const hasSign = anyOf(signs.map((sign) => hasConcept(concept.signedName(name.text + sign))));
  return [
    { reason, condition: allOf([hasSign, { not: hasConcept(concept.signedName(name.text)) }]), factor },
  ];
}
