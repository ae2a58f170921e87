import { LRUCache } from 'lru-cache';
import { pinyin } from 'pinyin-pro';
import { normalisedKey, toRuns, touches, type Token } from './units';

const SYLLABLE = /^[a-z]+$/;

/** People type ü as v or as u. */
export function foldSpelling(letters: string): string {
  return letters.replace(/([ln])[vü]/g, '$1u');
}

/** A product's variants, and most titles of a category, share their runs. */
const remembered = new LRUCache<string, readonly string[]>({
  max: 5000,
  memoMethod: (han) => pinyin(han, { toneType: 'none', type: 'array' }).map(foldSpelling),
});

export function syllablesOf(han: string): readonly string[] {
  return remembered.memo(han);
}

/** The toneless pinyin of each Han unit. A run is read as a whole, since a character's sound depends on its word. */
export function soundsOf(units: readonly Token[]): Map<Token, string> {
  const sounds = new Map<Token, string>();
  for (const run of toRuns(units, touches)) {
    if (run[0]?.kind !== 'han') continue;
    const syllables = syllablesOf(normalisedKey(run));
    run.forEach((unit, index) => {
      const syllable = syllables[index] ?? '';
      if (SYLLABLE.test(syllable)) sounds.set(unit, syllable);
    });
  }
  return sounds;
}
