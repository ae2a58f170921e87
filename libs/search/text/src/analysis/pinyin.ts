/** Converts Han characters to toneless pinyin. */
import { LRUCache } from 'lru-cache';
import { pinyin } from 'pinyin-pro';
import { continuesWord, normalisedKey, splitIntoRuns, type Token } from './tokeniser';

const SYLLABLE = /^[a-z]+$/;

/** People type ü as v or as u, so all three are written as u. */
export function normalisePinyin(letters: string): string {
  return letters.replace(/([ln])[vü]/g, '$1u');
}

/** The variants of a product, and most titles in a category, repeat the same runs of characters. */
const cache = new LRUCache<string, readonly string[]>({
  max: 5000,
  memoMethod: (han) => pinyin(han, { toneType: 'none', type: 'array' }).map(normalisePinyin),
});

/** Returns one syllable for each character. */
export function toSyllables(han: string): readonly string[] {
  return cache.memo(han);
}

/**
 * The syllable of each Han token. Whole runs are converted, because a character's pronunciation depends on
 * its word.
 */
export function pinyinByToken(tokens: readonly Token[]): Map<Token, string> {
  const byToken = new Map<Token, string>();
  for (const run of splitIntoRuns(tokens, continuesWord)) {
    if (run[0]?.kind !== 'han') continue;
    const syllables = toSyllables(normalisedKey(run));
    run.forEach((token, index) => {
      const syllable = syllables[index] ?? '';
      if (SYLLABLE.test(syllable)) byToken.set(token, syllable);
    });
  }
  return byToken;
}
