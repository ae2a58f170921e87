import { editDistanceWithin } from '@huojia/search/text';
import { sortBy } from 'es-toolkit';
import { CORRECTIONS, editsAllowed, likelySpellings, type Spelling } from '../near-spellings';
import type { Shelf } from './goods-indices';

/** As the other engine has it: a shorter word is a typo away from too many. */
const MIN_LENGTH = 4;

export function spellingsNear(word: string, shelves: readonly Shelf[]): string[] {
  if (word.length < MIN_LENGTH) return [];
  const allowed = editsAllowed(word);
  const near = new Map<string, Spelling>();
  for (const { segment } of shelves) {
    for (const { term: text, postings } of segment.terms('spellings')) {
      const edits = editDistanceWithin(word, text, allowed);
      if (edits !== undefined && edits > 0)
        near.set(text, { text, edits, holders: postings.docFreq + (near.get(text)?.holders ?? 0) });
    }
  }
  const unlikeness = ({ text, edits }: Spelling): number => edits / Math.min(text.length, word.length);
  return likelySpellings(
    sortBy([...near.values()], [unlikeness, ({ holders }) => -holders, 'text']).slice(0, CORRECTIONS),
  );
}
