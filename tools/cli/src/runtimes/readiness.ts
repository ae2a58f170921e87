import { INDEX_DEPENDENCY } from '@huojia/contracts';
import { CommandError } from '../command-error';
import { processOf, type InstanceName } from '../home/process-names';
import { sleepUnlessAborted } from '../terminal/interruption';
import { JOB_STEP_LABELS } from '../terminal/messages';
import { withProgressBar } from '../terminal/progress-bar';
import type { Health, Runtime } from './runtime';

/** Generous: a first start on a small, busy machine takes several times as long as usual. */
const START_TIMEOUT_MS = 180_000;

/**
 * Polls until `obstacle` gives undefined. Fails at once if the process ends, with the reason from its log.
 * @param lastProgressAt when the process last got on with long work, from which the time limit then counts
 */
export async function waitUntilReady(
  runtime: Runtime,
  name: InstanceName,
  findProblem: () => Promise<string | undefined>,
  signal: AbortSignal,
  lastProgressAt: () => number = () => 0,
): Promise<void> {
  const startedAt = Date.now();
  for (;;) {
    const problem = await findProblem();
    signal.throwIfAborted();
    if (problem === undefined) return;
    if (!(await runtime.status()).some((process) => process.name === name && process.up)) {
      throw new CommandError(
        `${name} could not start: ${exitReason(await runtime.recentLog(processOf(name), 15))}`,
      );
    }
    if (Date.now() > Math.max(startedAt, lastProgressAt()) + START_TIMEOUT_MS) {
      throw new CommandError(
        `${name} is not ready after 3 minutes: ${problem}. See \`huojia logs ${processOf(name)}\`.`,
      );
    }
    await sleepUnlessAborted(200, signal);
  }
}

/** A service's own last words when it has logged them, and otherwise the end of the log. */
function exitReason(log: readonly string[]): string {
  try {
    const { level, msg } = JSON.parse(log.at(-1) ?? '') as { level?: string; msg?: string };
    if (level === 'fatal' && msg) return msg;
  } catch {
    // Servers, and Node itself when it crashes, write plain text.
  }
  return `its log ends with\n${log.join('\n')}`;
}

/** The index is left out, since the wait for it has no fixed limit. */
function dependencyProblem(health: Health | undefined): string | undefined {
  if (!health) return 'it does not answer';
  const down = Object.entries(health.data?.dependencies ?? {})
    .filter(([, state]) => state !== 'up')
    .map(([name]) => name);
  const unreachable = down.filter((name) => name !== INDEX_DEPENDENCY);
  if (unreachable.length > 0) return `it cannot reach ${unreachable.join(', ')}`;
  return health.ok || down.length > 0 ? undefined : 'it is still starting';
}

/** Until search has all the goods. A rebuild takes as long as the shop is large, so only a lack of progress ends the wait. */
export function waitForIndex(runtime: Runtime, instance: InstanceName, signal: AbortSignal): Promise<void> {
  let last = { mark: '', at: 0 };
  return withProgressBar((show) => {
    const findProblem = async (): Promise<string | undefined> => {
      const health = await runtime.health(instance);
      if (health?.ok) return undefined;
      const progress = health?.data?.progress;
      if (!progress) return dependencyProblem(health) ?? 'the search index is not complete';
      const { step, done, total, error } = progress;
      // A rebuild that fails is begun again, and would otherwise seem to get on for ever.
      if (progress.hasFailed)
        throw new CommandError(
          `The search index could not be built: ${error ?? ''}\nThe shop is running, and list tries again each minute.`,
        );
      if (step !== null && total > 0) show(JOB_STEP_LABELS[step] ?? step, Math.min(done, total), total);
      const mark = `${step ?? ''} ${done}`;
      if (error === null && mark !== last.mark) last = { mark, at: Date.now() };
      return `the search index is not being built${error === null ? '' : ` (${error})`}`;
    };
    return waitUntilReady(runtime, instance, findProblem, signal, () => last.at);
  });
}

/** Waits until each service reaches all that it depends on. */
export async function waitForServices(
  runtime: Runtime,
  services: readonly InstanceName[],
  signal: AbortSignal,
): Promise<void> {
  // Side by side, so that one service's failure is reported while another is waiting for it.
  await runAllOrAbort(services, signal, (service, shared) =>
    waitUntilReady(runtime, service, async () => dependencyProblem(await runtime.health(service)), shared),
  );
}

/** Until it has its essential dependencies. */
export function waitUntilServing(
  runtime: Runtime,
  instance: InstanceName,
  signal: AbortSignal,
): Promise<void> {
  const findProblem = async (): Promise<string | undefined> => {
    const health = await runtime.health(instance);
    return health?.ok ? undefined : dependencyProblem(health);
  };
  return waitUntilReady(runtime, instance, findProblem, signal);
}

/** For when part of the stack is down on purpose, and the service may rightly never be ready. */
export async function waitUntilResponding(
  runtime: Runtime,
  service: InstanceName,
  signal: AbortSignal,
): Promise<void> {
  let graceDeadline: number | undefined;
  const findProblem = async (): Promise<string | undefined> => {
    const health = await runtime.health(service);
    if (!health) return 'it does not answer';
    graceDeadline ??= Date.now() + 5000;
    return health.ok || Date.now() > graceDeadline ? undefined : 'it is still starting';
  };
  await waitUntilReady(runtime, service, findProblem, signal);
}

/** Like `Promise.all`, but the first failure aborts the rest, and nothing is still at work when it returns. */
export async function runAllOrAbort<T>(
  items: readonly T[],
  signal: AbortSignal,
  work: (item: T, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const shared = AbortSignal.any([signal, failure.signal]);
  await Promise.all(items.map((item) => work(item, shared).catch((error: unknown) => failure.abort(error))));
  shared.throwIfAborted();
}
