import { normalisedKey, tokenise } from '@huojia/search/text';
import { hash } from 'node:crypto';

/** A short key, equal for texts that differ only in width, case, script or spacing. */
export function foldedDigest(text: string): string {
  return hash('sha256', normalisedKey(tokenise(text)) || text).slice(0, 32);
}
