import { normalisedKey, tokenise } from '@huojia/search/text';
import { hash } from 'node:crypto';

/** Returns a short key that is equal for texts which differ only in width, case, script or spacing. */
export function normalisedDigest(text: string): string {
  return hash('sha256', normalisedKey(tokenise(text)) || text).slice(0, 32);
}
