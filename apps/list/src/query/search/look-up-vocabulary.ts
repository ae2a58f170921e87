import {
  analyseGoods,
  buildVocabularyLookups,
  matchesCondition,
  wordsToCorrect,
  type Condition,
  type Dictionary,
  type ParsedQuery,
  type Vocabulary,
} from '@huojia/search/text';
import { searchableTextOf, type IndexedGoods } from '../../engine/indexed-goods';
import type { SearchEngine } from '../../engine/search-engine';

/**
 * Finds out which of the query's words the catalogue has, and corrections for the others.
 * @param known goods on sale, whose words need not be looked up in the engine
 */
export async function lookUpVocabulary(
  engine: SearchEngine,
  query: ParsedQuery,
  dictionary: Dictionary,
  known?: IndexedGoods,
): Promise<Vocabulary & { lookups: Condition[] }> {
  const lookups = buildVocabularyLookups(query);
  const terms =
    known && lookups.conditions.size > 0 ? analyseGoods(searchableTextOf(known), dictionary) : undefined;
  const unresolved = [...lookups.conditions].filter(
    ([, condition]) => !terms || !matchesCondition(terms, 0, condition),
  );
  const hasMatches = await engine.hasMatches(unresolved.map(([, condition]) => ({ condition })));
  const unknown = new Set(unresolved.filter((_, index) => !hasMatches[index]).map(([key]) => key));
  const misspelt = wordsToCorrect(lookups, unknown);
  const corrections = await engine.findTypoCorrections(misspelt);
  return {
    lookups: [...lookups.conditions.values()],
    unknown,
    known: new Set([...lookups.conditions.keys()].filter((key) => !unknown.has(key))),
    typoCorrections: new Map(misspelt.map((word, index) => [word, corrections[index] ?? []])),
  };
}
