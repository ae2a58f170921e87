export const CORRECTIONS = 3;
/** A shorter word gets one edit: two would turn it into too many others. */
const TWO_EDITS_FROM = 7;
/** A far rarer word is a less likely aim, and often a title's own typo. For being rare, it would rank first. */
const MIN_SHARE_OF_COMMONEST = 0.1;

export interface Spelling {
  text: string;
  edits: number;
  holders: number;
}

export const editsAllowed = (word: string): number => (word.length < TWO_EDITS_FROM ? 1 : 2);

/** Only the nearest: a word one edit away makes those at two unlikely. */
export function likelySpellings(spellings: readonly Spelling[]): string[] {
  const fewest = Math.min(...spellings.map(({ edits }) => edits));
  const nearest = spellings.filter(({ edits }) => edits === fewest);
  const least = MIN_SHARE_OF_COMMONEST * Math.max(...nearest.map(({ holders }) => holders));
  return nearest.filter(({ holders }) => holders >= least).map(({ text }) => text);
}
