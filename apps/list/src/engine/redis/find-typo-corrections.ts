import { editDistanceWithin } from '@huojia/search/text';
import { sortBy } from 'es-toolkit';
import { MAX_CORRECTIONS, maxEditsFor, pickLikelyCorrections, type TypoCandidate } from '../typo-corrections';
import type { LoadedSegment } from './columns/loaded-segment';

/** The default of Elasticsearch's term suggester. A shorter word is one typo away from too many others. */
const MIN_WORD_LENGTH = 4;

/** Scans the term dictionary, and ranks the candidates as Elasticsearch's term suggester does. */
export function findTypoCorrections(word: string, segments: readonly LoadedSegment[]): string[] {
  if (word.length < MIN_WORD_LENGTH) return [];
  const maxEdits = maxEditsFor(word);
  const candidates = new Map<string, TypoCandidate>();
  for (const { segment } of segments) {
    for (const { term: text, postings } of segment.terms('spellings')) {
      const edits = editDistanceWithin(word, text, maxEdits);
      if (edits !== undefined && edits > 0)
        candidates.set(text, {
          text,
          edits,
          docFreq: postings.docFreq + (candidates.get(text)?.docFreq ?? 0),
        });
    }
  }
  const relativeDistance = ({ text, edits }: TypoCandidate): number =>
    edits / Math.min(text.length, word.length);
  const ranked = sortBy([...candidates.values()], [relativeDistance, ({ docFreq }) => -docFreq, 'text']);
  return pickLikelyCorrections(ranked.slice(0, MAX_CORRECTIONS));
}
