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
export function reach<T>(
  dependency: string,
  call: (signal: AbortSignal) => Promise<T>,
  limitMs = Infinity,
): Promise<T> {
  const abandon = new AbortController();
  return inTime(
    dependency,
    () => call(abandon.signal),
    limitMs,
    () => abandon.abort(),
  );
}

/** The same for a call that cannot be cancelled. A signal costs as much to make as a call to Redis does. */
export function inTime<T>(
  dependency: string,
  call: () => Promise<T>,
  limitMs = Infinity,
  onTooLate?: () => void,
): Promise<T> {
  return new Promise((resolve, reject: (error: Error) => void) => {
    const giveUp = (): void => {
      reject(new DependencyDown(dependency, new Error('no answer in time')));
      onTooLate?.();
    };
    // Whole, since Node keeps a list of timers for each length.
    const allowedMs = Math.floor(Math.min(limitMs, millisecondsLeft()));
    if (allowedMs <= 0) {
      giveUp();
      return;
    }
    const answer = call();
    const timer = setTimeout(giveUp, allowedMs);
    answer.then(
      (value) => {
        clearTimeout(timer);
        resolve(value);
      },
      (error: unknown) => {
        clearTimeout(timer);
        reject(error as Error);
      },
    );
  });
}

/** Stops the service on a server that is too old, which would otherwise fail later and obscurely. */
export function requireVersion(server: string, found: string, oldest: string): void {
  if (gte(coerce(found) ?? '0.0.0', oldest)) return;
  stopWithError(new Error(`${server} ${found} is too old: Huojia needs ${server} ${oldest} or later.`));
}
