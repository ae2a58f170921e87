import { createHash } from 'node:crypto';

/** Hashes a process's configuration. A running process whose stored hash differs has to be replaced. */
export function fingerprint(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}
