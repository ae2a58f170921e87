/** Finds corrections for typos with the engine's term suggester. */
import type { estypes } from '@elastic/elasticsearch';
import { MAX_CORRECTIONS, maxEditsFor, pickLikelyCorrections } from '../typo-corrections';

export type Suggestions = Partial<
  Record<number, { options: { text: string; score: number; freq: number }[] }[]>
>;

export function buildSuggestRequest(words: readonly string[]): estypes.SearchRequest {
  const checks = words.map((text) => ({
    text,
    term: {
      field: 'spellings',
      suggest_mode: 'always' as const,
      max_edits: maxEditsFor(text),
      prefix_length: 0,
      size: MAX_CORRECTIONS,
    },
  }));
  return { size: 0, query: { match_none: {} }, suggest: Object.fromEntries(checks.entries()) };
}

export function parseSuggestions(words: readonly string[], suggestions: Suggestions): string[][] {
  return words.map((word, index) =>
    pickLikelyCorrections(
      (suggestions[index]?.[0]?.options ?? []).map(({ text, score, freq }) => ({
        text,
        // The engine's score is 1 - edits / the shorter word's length.
        edits: Math.round((1 - score) * Math.min(text.length, word.length)),
        docFreq: freq,
      })),
    ),
  );
}
