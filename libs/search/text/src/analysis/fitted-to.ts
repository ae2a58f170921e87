import type { Word } from './dictionary';
import { normalisedKey, type Token } from './units';

const MARKERS = new Set(['for', 'fits', 'compatible', '适用', '适用于', '适配', '兼容']);
/** What parts one phrase of a title from the next. A comma before another model only goes on with the list. */
const CLAUSE_END = /[;；|(（[【]|\s[-–—]\s|[,，](?!\s*(?:\S+\s+)?\S*\d)/;
/** A Chinese clause has no closing mark: the model's number comes this soon, or there is none. */
const WORDS_BEFORE_MODEL = 4;

export function isFittingMarker(word: Word): boolean {
  return MARKERS.has(normalisedKey(word));
}

/** What a title says that its goods are for: the phone, in "case for iPhone 15" or "适用华为 Mate60 手机壳". */
export function fittedTo(title: string, words: readonly Word[]): Token[] {
  const at = words.findIndex(isFittingMarker);
  const marker = words[at]?.at(-1);
  if (!marker) return [];
  const clauseLength = title.slice(marker.end).search(CLAUSE_END);
  const clauseEnd = clauseLength < 0 ? title.length : marker.end + clauseLength;
  const clause = words.slice(at + 1).filter(([first]) => first && first.start < clauseEnd);
  if (marker.kind !== 'han') return clause.flat();

  const isHan = ([first]: Word): boolean => first?.kind === 'han';
  const modelAt = clause.slice(0, WORDS_BEFORE_MODEL).findIndex((word) => !isHan(word));
  if (modelAt < 0) return clause.slice(0, 1).flat();
  const modelEnd = clause.findIndex((word, index) => index > modelAt && isHan(word));
  return clause.slice(0, modelEnd < 0 ? undefined : modelEnd).flat();
}
