import { coerce, gte } from 'semver';
import { exitWithError } from './log';

/** Stops the service on a server that is too old, which would otherwise fail later and obscurely. */
export function requireVersion(server: string, found: string, oldest: string): void {
  if (gte(coerce(found) ?? '0.0.0', oldest)) return;
  exitWithError(new Error(`${server} ${found} is too old: Huojia needs ${server} ${oldest} or later.`));
}
