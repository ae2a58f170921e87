/** What a merchant can set to change how search parses queries and ranks goods. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { flag, id, list, optional, text } from '../http/lenient';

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
  pinPosition: 100,
  rulesPerCondition: 20,
  collections: 1000,
  banners: 100,
  facetSettings: 5000,
  attributesPerCategory: 200,
} as const;

export const searchable = (maxLength: number): z.ZodType<string> =>
  text(maxLength).refine((value) => /[\p{L}\p{Nd}]/u.test(value), issue('merchandising.unsearchable', {}));

export const MerchandisingWord = searchable(MERCHANDISING_LIMITS.wordLength);

export const Words = z.object({ words: list(MerchandisingWord, MERCHANDISING_LIMITS.wordsPerCall) });
export type Words = z.infer<typeof Words>;

/** The id is accepted and ignored, so that an entry can be read, edited and sent back. */
export const ignoredId = optional(id).describe('Ignored');

export const SynonymsInput = z.object({
  id: ignoredId,
  words: list(MerchandisingWord, MERCHANDISING_LIMITS.wordsPerSynonym).refine(
    (words) => new Set(words).size > 1,
    issue('synonyms.oneWord', {}),
  ),
  oneWay: optional(flag).describe('The first word finds the others, and not the reverse'),
});
export type SynonymsInput = z.infer<typeof SynonymsInput>;

export const SynonymGroup = z.object({ id: z.int(), words: z.array(z.string()), oneWay: z.boolean() });
export type SynonymGroup = z.infer<typeof SynonymGroup>;

export const SolrSynonyms = z.object({
  text: z.string(issue('input.notText', {})).describe("A synonyms file in Solr's format"),
  replace: optional(flag).describe('Removes the groups that the text lacks'),
});
export type SolrSynonyms = z.infer<typeof SolrSynonyms>;

export const LoadedSynonyms = z.object({ added: z.int(), unchanged: z.int(), removed: z.int() });
export type LoadedSynonyms = z.infer<typeof LoadedSynonyms>;
