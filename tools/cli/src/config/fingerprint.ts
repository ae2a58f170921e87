import { createHash } from 'node:crypto';

/** Tells whether a running process was started with what it would be started with now. */
export function fingerprint(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
