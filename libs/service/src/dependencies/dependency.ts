import { coerce, gte } from 'semver';
import { stopWithError } from '../observing/log';
import { millisecondsLeft } from '../running/work-context';

/** An outage, as opposed to a fault in the work itself: requests get 503, and messages wait. */
export class DependencyDown extends Error {
  constructor(
    readonly dependency: string,
    cause?: unknown,
  ) {
    super(`${dependency} is not available`, { cause });
  }
}

/** Calls a dependency within the time that the current work has left. A frozen one counts as down. */
export async function reach<T>(
  dependency: string,
  call: (signal: AbortSignal) => Promise<T>,
  limitMs = Infinity,
): Promise<T> {
  const allowedMs = Math.min(limitMs, millisecondsLeft());
  const tooLate = (): Error => new DependencyDown(dependency, new Error('no answer in time'));
  if (allowedMs <= 0) throw tooLate();

  const abandon = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      reject(tooLate());
      abandon.abort();
    }, allowedMs);
  });
  try {
    return await Promise.race([call(abandon.signal), timeUp]);
  } finally {
    clearTimeout(timer);
  }
}

/** Stops the service on a server that is too old, which would otherwise fail later and obscurely. */
export function requireVersion(server: string, found: string, oldest: string): void {
  if (gte(coerce(found) ?? '0.0.0', oldest)) return;
  stopWithError(new Error(`${server} ${found} is too old: Huojia needs ${server} ${oldest} or later.`));
}
