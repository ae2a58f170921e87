import { proseKey } from '@huojia/search/text';
import { sortBy } from 'es-toolkit';
import type { Candidate } from './find-candidates';
import { titleKey, type Prose } from './prose-document';

const TIERS = { exactTitle: 4, normalisedTitle: 3, exactPhrase: 2, normalisedPhrase: 1, noPhrase: 0 };

/**
 * Rescores candidates by how well their own texts contain the query as a phrase, because the index keeps no positions.
 * Every candidate in a higher tier outranks every one in a lower tier, and BM25 orders each tier.
 */
export function rankByPhrase<Hit extends Candidate & Prose>(
  query: string,
  candidates: readonly Hit[],
): (Hit & { containsPhrase: boolean })[] {
  const phrase = query.trim();
  const key = titleKey(query);
  const tierOf = ({ title, texts }: Prose): number => {
    if (titleKey(title) === key) return title.trim() === phrase ? TIERS.exactTitle : TIERS.normalisedTitle;
    const allTexts = [title, ...texts];
    if (allTexts.some((text) => text.includes(phrase))) return TIERS.exactPhrase;
    return allTexts.some((text) => proseKey(text).includes(key)) ? TIERS.normalisedPhrase : TIERS.noPhrase;
  };
  const bonusPerTier = Math.ceil(Math.max(1, ...candidates.map(({ score }) => score)));
  const rescored = candidates.map((candidate) => {
    const tier = tierOf(candidate);
    return {
      ...candidate,
      score: candidate.score + tier * bonusPerTier,
      containsPhrase: tier > TIERS.noPhrase,
    };
  });
  return sortBy(rescored, [({ score }) => -score]);
}
