import { DependencyUnavailableError } from './dependency-error';
import { millisecondsLeft } from './request-context';

/** Calls a dependency, and aborts the call at the current request's deadline. A frozen dependency counts as down. */
export function callWithDeadline<T>(
  dependency: string,
  call: (signal: AbortSignal) => Promise<T>,
  timeoutMs = Infinity,
): Promise<T> {
  const controller = new AbortController();
  return withTimeout(
    dependency,
    () => call(controller.signal),
    timeoutMs,
    () => controller.abort(),
  );
}

/**
 * Like `callWithDeadline`, but only stops waiting for the call. Use it where the call cannot be cancelled, because
 * creating an `AbortSignal` costs as much as a call to Redis.
 */
export function withTimeout<T>(
  dependency: string,
  call: () => Promise<T>,
  timeoutMs = Infinity,
  onTimeout?: () => void,
): Promise<T> {
  return new Promise((resolve, reject: (error: Error) => void) => {
    const timeOut = (): void => {
      reject(new DependencyUnavailableError(dependency, new Error('timed out')));
      onTimeout?.();
    };
    // Rounded, because Node keeps a separate list of timers for each duration.
    const allowedMs = Math.floor(Math.min(timeoutMs, millisecondsLeft()));
    if (allowedMs <= 0) {
      timeOut();
      return;
    }
    const response = call();
    const timer = setTimeout(timeOut, allowedMs);
    response.then(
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
