/** Decides whether a phrase completes what was typed, and how well. */
import { LRUCache } from 'lru-cache';
import { segmentHan } from '../analysis/dictionary';
import { continuesWord, normalisedKey, splitIntoRuns } from '../analysis/tokeniser';
import type { ProductType } from '../taxonomy/product-type';
import { builtInTaxonomy, strongTypesOf } from '../taxonomy/taxonomy';
import { PinyinText } from './pinyin-text';
import type { Phrase, PhraseKind } from './product-phrases';

/** `end` is 鞋 in 跑步鞋, and `inside` is the start of a later word, as 手 is in 智能手表. */
export type Match = 'start' | 'initials' | 'end' | 'inside';

/** Fewer letters than this match inside too many phrases. */
const MIN_LETTERS_INSIDE = { pinyin: 3, word: 2 };
const ENDS_IN_NOUN = new Set<PhraseKind>([
  'type',
  'category',
  'guessedType',
  'brandAndType',
  'modifierAndType',
]);

interface AnalysedPhrase {
  text: PinyinText;
  wordStarts: number[];
  /** Equal for phrases that differ only in spacing, case, script or plural. */
  identity: string;
}

const analyses = new LRUCache<string, AnalysedPhrase>({ max: 10_000, memoMethod: analysePhrase });

export function identityOf(phrase: string): string {
  return analyses.memo(phrase).identity;
}

/** Returns which of these types, or of their ancestors, the phrase names by itself or after a brand. */
export function typeNamedBy(
  { kind, text, qualifier = '' }: Phrase,
  types: readonly ProductType[],
): ProductType | undefined {
  if (kind !== 'type' && kind !== 'category' && kind !== 'brandAndType') return undefined;
  const noun = analyses.memo(text.slice(qualifier.length).trim()).text;
  return strongTypesOf(builtInTaxonomy().findByTokens(noun.tokens)).find((type) =>
    types.some(({ lineage }) => lineage.has(type)),
  );
}

/** Returns a key that is equal for phrases that differ only in the name by which they call one of these types. */
export function meaningOf(phrase: Phrase, types: readonly ProductType[]): string {
  const type = typeNamedBy(phrase, types);
  return type ? `${identityOf(phrase.qualifier ?? '')} ${type.id}` : identityOf(phrase.text);
}

/** @param key the normalised key of what was typed */
export function matchPhrase(key: string, { kind, text: phrase, qualifier = '' }: Phrase): Match | undefined {
  const { text, wordStarts } = analyses.memo(phrase);
  if (text.matchTextOrPinyin(key, 0) > 0) return 'start';
  if (key.length > 1 && text.matchInitials(key, 0) > 0) return 'initials';
  if (kind === 'brand') return undefined;
  const letterCount = /^[a-z]+$/.test(key) ? key.length : Infinity;

  const endsInNoun = ENDS_IN_NOUN.has(kind);
  let match: Match | undefined;
  for (const [position, token] of text.tokens.entries()) {
    if (position === 0 || token.start < qualifier.length) continue;
    if (letterCount < (token.kind === 'han' ? MIN_LETTERS_INSIDE.pinyin : MIN_LETTERS_INSIDE.word)) continue;
    const length = text.matchTextOrPinyin(key, position);
    if (length === 0) continue;
    const isWordStart = wordStarts.includes(position);
    const reachesEnd = position + length === text.tokens.length;
    if (endsInNoun && reachesEnd && text.spellsOut(key, position)) return 'end';
    // The 羽 of 轻羽8 starts no word, whatever the segmenter makes of that name.
    const isInModel = token.kind !== 'han' || (qualifier !== '' && token.start <= qualifier.length + 1);
    if (isWordStart && (endsInNoun || isInModel)) match = 'inside';
  }
  return match;
}

function analysePhrase(phrase: string): AnalysedPhrase {
  const text = new PinyinText(phrase);
  const wordStarts: number[] = [];
  let position = 0;
  for (const run of splitIntoRuns(text.tokens, continuesWord)) {
    const lengths =
      run[0]?.kind === 'han'
        ? segmentHan(normalisedKey(run)).map((word) => Array.from(word).length)
        : [run.length];
    for (const length of lengths) {
      wordStarts.push(position);
      position += length;
    }
  }
  // The segmenter takes 电水壶 for one word, but a shopper may begin with its 水壶.
  for (const start of text.tokens.keys()) {
    const rest = text.tokens.slice(start);
    if (rest.length > 1 && builtInTaxonomy().findByTokens(rest)?.types.length) wordStarts.push(start);
  }
  const identity =
    normalisedKey(text.tokens).replace(/(?<=[a-z]{3})s$/, '') + (/[+#]+/.exec(phrase)?.[0] ?? '');
  return { text, wordStarts, identity };
}
