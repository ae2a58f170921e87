/** The reasons for which goods that match a query are ranked lower. The explain route shows their texts. */
import { allOf, anyOf, hasConcept, phrasesOf, type Condition } from '../clauses/condition';
import { isCompatibilityMarker } from '../goods/compatibility';
import type { ParsedQuery } from '../query/parsed-query';
import { concept } from '../taxonomy/concepts';
import { NOT_UNDERSTOOD } from '../understanding/understanding';
import { IS_ACCESSORY } from './filters';
import type { Demotion } from './query-plan';

const FACTORS = {
  otherType: Number(process.env['F1'] ?? 0.1),
  /** For a weak name, or a query with so many other words that they say more than its type does. */
  otherTypeIfUnsure: Number(process.env['F2'] ?? 0.7),
  accessory: Number(process.env['F3'] ?? 0.5),
  otherMaker: Number(process.env['F4'] ?? 0.6),
  otherAudience: 0.5,
  otherSign: 0.5,
  unstatedAbsence: Number(process.env['F5'] ?? 0.6),
};
/** With more plain words than this, the type is only a hint. */
const MAX_PLAIN_WORDS_IF_SURE = Number(process.env['F6'] ?? 2);
/** These keep the plan under Elasticsearch's limit of 1,024 clauses. */
const MAX_FITTED_TOKENS = 20;
const MAX_DEMOTIONS = 8;

export function buildDemotions(query: ParsedQuery): Demotion[] {
  const { phrases, exclusions } = query.understanding;
  const unclaimed = exclusions.filter(({ start }) => !phrases.some((phrase) => phrase.start === start));
  return [
    ...demoteOtherTypes(query),
    ...demoteAccessories(query),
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

function demoteOtherTypes({ understanding: { wanted }, parts, text }: ParsedQuery): Demotion[] {
  if (!wanted) return [];
  const plain = parts.filter(({ phrase }) => !phrase || phrase.kind === 'mention');
  // A word that the taxonomy lacks may be the real head noun, as in "camera grip". Goods that say so are what is wanted.
  const next = plain.find(
    ({ start, words }) =>
      start === wanted.end &&
      text.followsDirectly(start) &&
      words.flat().every(({ kind }) => kind !== 'digits'),
  );
  const asLongerName =
    next && !wanted.isImplied ? [phrasesOf(text.slice({ start: wanted.start, end: next.end }))] : [];
  const isSure =
    (wanted.required !== undefined || parts.length === 1) &&
    plain.length <= MAX_PLAIN_WORDS_IF_SURE + Number(wanted.isImplied);
  return [
    {
      reason: 'is not of the product type',
      condition: { not: anyOf([wanted.condition, ...asLongerName]) },
      factor: isSure ? FACTORS.otherType : FACTORS.otherTypeIfUnsure,
    },
  ];
}

/** A shopper who types a phone's name wants the phone rather than a case for it, unless the query itself says "for". */
function demoteAccessories({ tokens, words, understanding }: ParsedQuery): Demotion[] {
  const { wanted, phrases } = understanding;
  const isBrandToo = phrases.some(({ kind, brand }) => kind === 'productType' && brand);
  if ((wanted && !isBrandToo) || words.some(isCompatibilityMarker)) return [];
  const conditions: Condition[] = understanding === NOT_UNDERSTOOD ? [] : [IS_ACCESSORY];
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
function demoteOtherSigns({ signedNames: [signed], tokens, words }: ParsedQuery): Demotion[] {
  const reason = 'has another sign after its name';
  const factor = FACTORS.otherSign;
  if (signed) return [{ reason, condition: { not: hasConcept(concept.signedName(signed.text)) }, factor }];
  const name = words.findLast(([first]) => first && first.kind !== 'han')?.at(-1);
  if (!name || !tokens.includes(name) || (name.kind === 'letters' && name.text.length > 1)) return [];
  const signs = name.kind === 'digits' ? ['+'] : ['+', '++', '#'];
  return [
    {
      reason,
      condition: anyOf(signs.map((sign) => hasConcept(concept.signedName(name.text + sign)))),
      factor,
    },
  ];
}
