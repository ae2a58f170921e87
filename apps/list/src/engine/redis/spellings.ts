import damerau from 'damerau-levenshtein';
import { sortBy } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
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
      // The quick measure takes two swapped letters for two edits.
      if (Math.abs(text.length - word.length) > allowed || distance(word, text) > 2 * allowed) continue;
      const edits = damerau(word, text).steps;
      if (edits > 0 && edits <= allowed)
        near.set(text, { text, edits, holders: postings.size + (near.get(text)?.holders ?? 0) });
    }
  }
  const unlikeness = ({ text, edits }: Spelling): number => edits / Math.min(text.length, word.length);
  return likelySpellings(
    sortBy([...near.values()], [unlikeness, ({ holders }) => -holders, 'text']).slice(0, CORRECTIONS),
  );
}
