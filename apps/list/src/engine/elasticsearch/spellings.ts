import type { estypes } from '@elastic/elasticsearch';
import { CORRECTIONS, editsAllowed, likelySpellings } from '../near-spellings';

export type Suggestions = Partial<
  Record<number, { options: { text: string; score: number; freq: number }[] }[]>
>;

export function buildSpellingCheck(words: readonly string[]): estypes.SearchRequest {
  const checks = words.map((text) => ({
    text,
    term: {
      field: 'spellings',
      suggest_mode: 'always' as const,
      max_edits: editsAllowed(text),
      prefix_length: 0,
      size: CORRECTIONS,
    },
  }));
  return { size: 0, query: { match_none: {} }, suggest: Object.fromEntries(checks.entries()) };
}

export function readSpellings(words: readonly string[], suggestions: Suggestions): string[][] {
  return words.map((word, place) =>
    likelySpellings(
      (suggestions[place]?.[0]?.options ?? []).map(({ text, score, freq }) => ({
        text,
        // The engine's score is 1 - edits / the shorter word's length.
        edits: Math.round((1 - score) * Math.min(text.length, word.length)),
        holders: freq,
      })),
    ),
  );
}
