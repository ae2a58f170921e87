import { asDescription, isDescription, keywordTextToEmbed } from '@huojia/search/text';
import { Blend, type BlendSettings } from '../semantic/blend';
import type { SemanticIndex } from '../semantic/semantic-index';
import { hasNoMatch, type KeywordOutcome } from './search-outcome';

export const BLENDS: Record<'name' | 'description', BlendSettings> = {
  name: { weight: 3, minSimilarity: 5, maxGap: 1.5, minShareOfBest: 0.4 },
  /** The words of "something to boil water" are seldom those of a title, so meaning counts for more. */
  description: { weight: 15, minSimilarity: 3, maxGap: 1.5, minShareOfBest: 0.7 },
};

/** A description counts as one only if some goods are this near to it. Others may then be a little further off. */
const MIN_SIMILARITY_OF_NEAREST = 3.5;

/** No index has this version, so a result that had to do without meaning is cached for only a second. */
const UNAVAILABLE = 0;

/** Embeds the keyword and finds the nearest goods, unless meaning is switched off or cannot help with this keyword. */
export async function addMeaning(outcome: KeywordOutcome, index: SemanticIndex): Promise<KeywordOutcome> {
  const { query, rule } = outcome;
  const text = index.isEnabled && !query.understanding.isLiteral ? keywordTextToEmbed(query) : undefined;
  if (text === undefined) return outcome;
  const { current, version } = index;
  const similarities = await current?.compareWithText(text);
  if (!similarities) return { ...outcome, meaning: { version: UNAVAILABLE } };

  const nearest = await similarities.findNearest();
  const isDescribed =
    hasNoMatch(outcome) && isDescription(query) && (nearest[0]?.similarity ?? 0) >= MIN_SIMILARITY_OF_NEAREST;
  const settings = BLENDS[isDescribed ? 'description' : 'name'];
  const blend = new Blend(similarities, nearest, { ...settings, rule });
  const described = isDescribed && { query: asDescription(query), narrowing: undefined, isDescribed };
  return { ...outcome, ...described, meaning: { version, blend } };
}
