/** The rules for correcting a typo, which are the same on both engines. */

export const MAX_CORRECTIONS = 3;
/** A shorter word gets one edit, because two would turn it into too many other words. */
const MIN_LENGTH_FOR_TWO_EDITS = 7;
/** A far rarer word is less likely to be meant, and is often a typo in a title. Its high IDF would rank it first. */
const MIN_SHARE_OF_MOST_FREQUENT = 0.1;

export interface TypoCandidate {
  text: string;
  edits: number;
  docFreq: number;
}

export const maxEditsFor = (word: string): number => (word.length < MIN_LENGTH_FOR_TWO_EDITS ? 1 : 2);

/** Keeps only the nearest candidates, since a word that is one edit away makes those at two edits unlikely. */
export function pickLikelyCorrections(candidates: readonly TypoCandidate[]): string[] {
  const fewestEdits = Math.min(...candidates.map(({ edits }) => edits));
  const nearest = candidates.filter(({ edits }) => edits === fewestEdits);
  const minDocFreq = MIN_SHARE_OF_MOST_FREQUENT * Math.max(...nearest.map(({ docFreq }) => docFreq));
  return nearest.filter(({ docFreq }) => docFreq >= minDocFreq).map(({ text }) => text);
}
