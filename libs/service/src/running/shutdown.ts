import { log } from '../observing/log';

const GRACE_MS = 8000;
const steps: (() => unknown)[] = [];

/** Steps run last first, so a worker stops before the connection that it was given closes. */
export function onShutdown(step: () => unknown): void {
  steps.push(step);
}

async function shutDown(signal: string): Promise<never> {
  log.info({ signal }, 'Stopping');
  setTimeout(() => {
    log.warn('Stopped before all work had finished');
    process.exit(0);
  }, GRACE_MS);
  for (const step of steps.toReversed()) {
    try {
      await step();
    } catch (error) {
      log.warn({ err: error }, 'A shutdown step failed');
    }
  }
  log.info('Stopped');
  process.exit(0);
}

export function shutDownOnSignals(): void {
  let stopping: Promise<never> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      stopping ??= shutDown(signal);
    });
  }
}
