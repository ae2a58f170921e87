import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../command-error';

/** From now on Ctrl-C, SIGTERM and a closed terminal abort the returned signal, and no longer end us at once. */
export function abortOnInterrupt(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort(new CommandError('Interrupted.'));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);

  // npm passes on SIGINT and SIGTERM, but dies alone of anything else.
  if (process.env['npm_lifecycle_event']) {
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) interrupt();
    }, 500).unref();
  }
  return controller.signal;
}

/** Waits, and says whether to carry on. */
export function sleepUnlessAborted(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal }).catch(() => false);
}
