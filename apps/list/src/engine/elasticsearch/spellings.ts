import type { estypes } from '@elastic/elasticsearch';

const CORRECTIONS = 3;
/** A shorter word gets one edit: two would turn it into too many others. */
const TWO_EDITS_FROM = 7;
/** A far rarer word is a less likely aim, and often a title's own typo. For being rare, it would rank first. */
const MIN_SHARE_OF_COMMONEST = 0.1;

export type Suggestions = Partial<
  Record<number, { options: { text: string; score: number; freq: number }[] }[]>
>;

export function buildSpellingCheck(words: readonly string[]): estypes.SearchRequest {
  const checks = words.map((text) => ({
    text,
    term: {
      field: 'spellings',
      suggest_mode: 'always' as const,
      max_edits: text.length < TWO_EDITS_FROM ? 1 : 2,
      prefix_length: 0,
      size: CORRECTIONS,
    },
  }));
  return { size: 0, query: { match_none: {} }, suggest: Object.fromEntries(checks.entries()) };
}

/** Only the nearest: a word one edit away makes those at two unlikely. */
export function readSpellings(words: readonly string[], suggestions: Suggestions): string[][] {
  return words.map((word, place) => {
    const options = suggestions[place]?.[0]?.options ?? [];
    // The engine's score is 1 - edits / the shorter word's length.
    const edits = options.map(({ text, score }) =>
      Math.round((1 - score) * Math.min(text.length, word.length)),
    );
    const nearest = options.filter((_, index) => edits[index] === Math.min(...edits));
    const least = MIN_SHARE_OF_COMMONEST * Math.max(...nearest.map(({ freq }) => freq));
    return nearest.filter(({ freq }) => freq >= least).map(({ text }) => text);
  });
}
