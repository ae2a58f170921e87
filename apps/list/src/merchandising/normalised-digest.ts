import { normalisedKey, stemmedKey, tokenise } from '@huojia/search/text';
import { hash } from 'node:crypto';

/** Returns a short key that is equal for texts which differ only in width, case, script or spacing. */
export function normalisedDigest(text: string): string {
  return digest(normalisedKey(tokenise(text)) || text);
}

/** Returns a short key that is equal for texts which are the same phrase in the index. "ear buds" is not "earbuds". */
export function phraseDigest(text: string): string {
  return digest(stemmedKey(tokenise(text)));
}

function digest(key: string): string {
  return hash('sha256', key).slice(0, 32);
}
