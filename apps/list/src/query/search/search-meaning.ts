import { asDescription, isDescription, keywordTextToEmbed } from '@huojia/search/text';
import { Blend, type BlendSettings } from '../semantic/blend';
import type { SemanticIndex } from '../semantic/semantic-index';
import { hasNoMatch, type KeywordOutcome } from './search-outcome';

export const BLENDS: Record<'name' | 'description', BlendSettings> = {
  name: { weight: 3, minSimilarity: 5.5, maxGap: 1.5, minShareOfBest: 0.4 },
  /** The words of "something to keep tea warm" are seldom those of a title, so meaning counts for more. */
  description: { weight: 15, minSimilarity: 3, maxGap: 1.5, minShareOfBest: 0.7 },
};

/** No index has this version, so a result that had to do without meaning is cached for only a second. */
const UNAVAILABLE = 0;

/**
 * Embeds the keyword and finds the nearest goods, unless meaning is switched off or cannot help with this keyword.
 * @param hasRelatedGoods whether the keyword's words alone find anything
 */
export async function addMeaning(
  outcome: KeywordOutcome,
  index: SemanticIndex,
  hasRelatedGoods: () => Promise<boolean>,
): Promise<KeywordOutcome> {
  const { query, criteria } = outcome;
  const text = index.isEnabled && !query.understanding.isLiteral ? keywordTextToEmbed(query) : undefined;
  if (text === undefined) return outcome;
  const { current, version } = index;
  const similarities = await current?.compareWithText(text);
  if (!similarities) return { ...outcome, meaning: { version: UNAVAILABLE } };

  // Behind exact hits, meaning only reorders. Searching all vectors would double the time and gain next to nothing.
  const nearest = hasNoMatch(outcome) ? await similarities.findNearest() : [];
  const best = nearest[0]?.similarity ?? 0;
  // Something is always nearest, even in a shop that sells nothing of the kind. So a weak similarity may improve on
  // what the words find, but only a strong one may fill a page that would be empty.
  const isDescribed =
    isDescription(query) &&
    (best >= BLENDS.name.minSimilarity ||
      (best >= BLENDS.description.minSimilarity && (await hasRelatedGoods())));
  const blend = new Blend(similarities, nearest, {
    ...BLENDS[isDescribed ? 'description' : 'name'],
    rules: criteria.rules,
  });
  const described = isDescribed && { query: asDescription(query), narrowing: undefined, isDescribed };
  return { ...outcome, ...described, meaning: { version, blend } };
}
