import { normalisedKey, stemmedKey, tokenise } from '@huojia/search/text';
import { hash } from 'node:crypto';

/** Returns a short key that is equal for texts which differ only in width, case, spacing, or Traditional and Simplified characters. */
export function normalisedDigest(text: string): string {
  return digest(normalisedKey(tokenise(text)) || text);
}

/** Like `normalisedDigest`, but English words are stemmed and the spaces between them count: "ear buds" is not "earbuds". */
export function phraseDigest(text: string): string {
  return digest(stemmedKey(tokenise(text)));
}

export function digest(key: string): string {
  return hash('sha256', key).slice(0, 32);
}
