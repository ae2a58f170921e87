/** Finds the product that an accessory's title says it is for, so that a search for that product can demote it. */
import type { Word } from '../analysis/dictionary';
import { normalisedKey, type Token } from '../analysis/tokeniser';

const MARKERS = new Set(['for', 'fits', 'compatible', '适用', '适用于', '适配', '兼容']);
/** The punctuation that ends a clause of a title. A comma before another model name only continues a list. */
const CLAUSE_END = /[;；|(（[【]|\s[-–—]\s|[,，](?!\s*(?:\S+\s+)?\S*\d)/;
/** A Chinese clause has no closing punctuation, so a model name counts only within this many words of the marker. */
const MAX_WORDS_TO_MODEL = 4;

export function isCompatibilityMarker(word: Word): boolean {
  return MARKERS.has(normalisedKey(word));
}

/** Returns the tokens that name the phone in "case for iPhone 15" or "适用华为 Mate60 手机壳". */
export function findCompatibleProduct(title: string, words: readonly Word[]): Token[] {
  const markerIndex = words.findIndex(isCompatibilityMarker);
  const marker = words[markerIndex]?.at(-1);
  if (!marker) return [];
  const clauseLength = title.slice(marker.end).search(CLAUSE_END);
  const clauseEnd = clauseLength < 0 ? title.length : marker.end + clauseLength;
  const clause = words.slice(markerIndex + 1).filter(([first]) => first && first.start < clauseEnd);
  if (marker.kind !== 'han') return clause.flat();

  const isHan = ([first]: Word): boolean => first?.kind === 'han';
  const modelStart = clause.slice(0, MAX_WORDS_TO_MODEL).findIndex((word) => !isHan(word));
  if (modelStart < 0) return clause.slice(0, 1).flat();
  const modelEnd = clause.findIndex((word, index) => index > modelStart && isHan(word));
  return clause.slice(0, modelEnd < 0 ? undefined : modelEnd).flat();
}
