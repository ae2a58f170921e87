import { problem } from '@huojia/messages';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../command-error';

/**
 * Returns a signal that is aborted by Ctrl-C, SIGTERM or a closed terminal. After this call those events no longer kill
 * the process, so the caller must stop when the signal is aborted.
 */
export function abortOnInterrupt(): AbortSignal {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort(new CommandError(problem('command.interrupted', {})));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);

  // npm forwards SIGINT and SIGTERM, but any other signal kills only npm. So we also watch for the parent's exit.
  if (process.env['npm_lifecycle_event']) {
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) interrupt();
    }, 500).unref();
  }
  return controller.signal;
}

/** Returns true after the delay, or false as soon as the signal is aborted. */
export function sleepUnlessAborted(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal }).catch(() => false);
}
