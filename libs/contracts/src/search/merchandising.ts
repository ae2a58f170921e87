/** What a merchant can set to change how search parses queries and ranks goods. */
import { z } from 'zod';
import { flag, id, list, number, optional, text } from '../http/lenient';
import { MAX_KEYWORD_LENGTH } from './search-param';

export const MERCHANDISING_LIMITS = {
  wordLength: 50,
  wordsPerCall: 10_000,
  dictionary: 100_000,
  stopWords: 2000,
  blockedSuggestions: 10_000,
  ignoredNames: 2000,
  typeCorrections: 20_000,
  typeIdLength: 100,
  synonyms: 20_000,
  wordsPerSynonym: 50,
  rules: 10_000,
  pins: 20,
  hidden: 500,
  boosts: 50,
} as const;

const searchable = (maxLength: number): z.ZodType<string> =>
  text(maxLength).refine(
    (value) => /[\p{L}\p{Nd}]/u.test(value),
    'must hold a letter, a digit or a Chinese character',
  );

export const MerchandisingWord = searchable(MERCHANDISING_LIMITS.wordLength);

export const Words = z.object({ words: list(MerchandisingWord, MERCHANDISING_LIMITS.wordsPerCall) });
export type Words = z.infer<typeof Words>;

/** The id is accepted and ignored, so that an entry can be read, edited and sent back. */
const ignoredId = optional(id).describe('Ignored');

export const SynonymsInput = z.object({
  id: ignoredId,
  words: list(MerchandisingWord, MERCHANDISING_LIMITS.wordsPerSynonym).refine(
    (words) => new Set(words).size > 1,
    'must hold at least two different words',
  ),
  oneWay: optional(flag).describe('The first word finds the others, and not the reverse'),
});
export type SynonymsInput = z.infer<typeof SynonymsInput>;

export const SynonymGroup = z.object({ id: z.int(), words: z.array(z.string()), oneWay: z.boolean() });
export type SynonymGroup = z.infer<typeof SynonymGroup>;

export const RuleInput = z
  .object({
    id: ignoredId,
    query: searchable(MAX_KEYWORD_LENGTH),
    pin: optional(list(id, MERCHANDISING_LIMITS.pins)).describe(
      'SKUs shown first, in this order, whatever their text',
    ),
    hide: optional(list(id, MERCHANDISING_LIMITS.hidden)),
    boost: optional(list(z.object({ skuId: id, factor: number(0.01, 100) }), MERCHANDISING_LIMITS.boosts)),
  })
  .transform(({ query, pin = [], hide = [], boost = [] }) => ({ query, pin, hide, boost }))
  .superRefine(({ pin, hide, boost }, context) => {
    const named = [...pin, ...hide, ...boost.map(({ skuId }) => skuId)];
    const duplicate = named.find((skuId, index) => named.indexOf(skuId) < index);
    if (named.length === 0) context.addIssue('must name a SKU in pin, hide or boost');
    if (duplicate !== undefined)
      context.addIssue(`names SKU ${duplicate} more than once in pin, hide and boost`);
  });
export type RuleInput = z.infer<typeof RuleInput>;

export const Rule = z.object({
  id: z.int(),
  query: z.string(),
  pin: z.array(z.int()),
  hide: z.array(z.int()),
  boost: z.array(z.object({ skuId: z.int(), factor: z.number() })),
});
export type Rule = z.infer<typeof Rule>;
