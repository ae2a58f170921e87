/** Waits for started processes to become ready, and explains why one did not. */
import { INDEX_DEPENDENCY } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { CommandError } from '../command-error';
import { processOf, serviceNames, type InstanceName } from '../home/process-names';
import { sleepUnlessAborted } from '../terminal/interruption';
import { say } from '../terminal/language';
import { JOB_STEP_LABELS } from '../terminal/messages';
import { withProgressBar } from '../terminal/progress-bar';
import { respondsOk } from './responds-ok';
import type { Health, Runtime } from './runtime';

/** The timeout is generous, because a first start on a small, busy machine takes several times as long as usual. */
const START_TIMEOUT_MS = 180_000;

interface WaitOptions {
  /** Returns when a long task last made progress, which restarts the timeout. */
  lastProgressAt?: () => number;
  /** Whether any process that is down ends the wait. The supervisor cannot restart it until the command has ended. */
  needsAll?: boolean;
}

/** Polls until `findProblem` returns undefined. If the process exits, it throws at once with the reason from its log. */
export async function waitUntilReady(
  runtime: Runtime,
  name: InstanceName,
  findProblem: () => Promise<Problem | undefined>,
  signal: AbortSignal,
  { lastProgressAt = () => 0, needsAll = false }: WaitOptions = {},
): Promise<void> {
  const startedAt = Date.now();
  for (;;) {
    const obstacle = await findProblem();
    signal.throwIfAborted();
    if (obstacle === undefined) return;
    const exited = (await runtime.status()).find(
      (process) => !process.up && (needsAll || process.name === name),
    );
    if (exited) {
      throw new CommandError(exitProblem(exited.name, await runtime.recentLog(processOf(exited.name), 15)));
    }
    if (Date.now() > Math.max(startedAt, lastProgressAt()) + START_TIMEOUT_MS) {
      throw new CommandError(
        problem('command.startFailed', {
          kind: 'timeout',
          name,
          process: processOf(name),
          cause: say(obstacle),
        }),
      );
    }
    await sleepUnlessAborted(200, signal);
  }
}

/** Gives the service's fatal log message if there is one, and otherwise the end of the log. */
function exitProblem(name: InstanceName, log: readonly string[]): Problem {
  try {
    const { level, msg } = JSON.parse(log.at(-1) ?? '') as { level?: string; msg?: string };
    if (level === 'fatal' && msg) return problem('command.startFailed', { kind: 'fatal', name, detail: msg });
  } catch {
    // Servers, and Node itself when it crashes, write plain text.
  }
  return problem('command.startFailed', { kind: 'exited', name, log: log.join('\n') });
}

/**
 * Describes what keeps a service from being ready. The index is ignored, because `waitForIndex` has its own timeout
 * rule.
 */
function dependencyProblem(health: Health | undefined): Problem | undefined {
  if (!health) return problem('command.notReady', { kind: 'silent' });
  const down = Object.entries(health.data?.dependencies ?? {})
    .filter(([, state]) => state !== 'up')
    .map(([name]) => name);
  const unreachable = down.filter((name) => name !== INDEX_DEPENDENCY);
  if (unreachable.length > 0)
    return problem('command.notReady', { kind: 'dependencies', names: unreachable });
  return health.ok || down.length > 0 ? undefined : problem('command.notReady', { kind: 'starting' });
}

/**
 * Waits until the search index is complete. A rebuild takes longer in a larger shop, so it times out only if it stalls.
 */
export function waitForIndex(runtime: Runtime, instance: InstanceName, signal: AbortSignal): Promise<void> {
  let last = { position: '', at: 0 };
  return withProgressBar((show) => {
    const findProblem = async (): Promise<Problem | undefined> => {
      const health = await runtime.health(instance);
      if (health?.ok) return undefined;
      const progress = health?.data?.progress;
      if (!progress)
        return dependencyProblem(health) ?? problem('command.notReady', { kind: 'indexIncomplete' });
      const { step, done, total, error } = progress;
      // The list service retries a failed rebuild, which would otherwise look like endless progress.
      if (progress.hasFailed)
        throw new CommandError(problem('command.startFailed', { kind: 'index', detail: error ?? '' }));
      if (step !== null && total > 0) show(JOB_STEP_LABELS[step] ?? step, Math.min(done, total), total);
      const position = `${step ?? ''} ${done}`;
      if (error === null && position !== last.position) last = { position, at: Date.now() };
      return problem('command.notReady', { kind: 'indexStalled', detail: error ?? '' });
    };
    return waitUntilReady(runtime, instance, findProblem, signal, {
      lastProgressAt: () => last.at,
      needsAll: true,
    });
  });
}

/** Waits until each service reaches all that it depends on. */
export async function waitForServices(
  runtime: Runtime,
  services: readonly InstanceName[],
  signal: AbortSignal,
): Promise<void> {
  // The waits run in parallel, so that one service's failure is reported even while another is waiting for that
  // service.
  await runAllOrAbort(services, signal, (service, shared) =>
    waitUntilReady(runtime, service, async () => dependencyProblem(await runtime.health(service)), shared, {
      needsAll: true,
    }),
  );
}

/** Waits until the gateway reaches every service. Under Docker it may still be looking up a new container. */
export function waitForGateway(runtime: Runtime, url: string, signal: AbortSignal): Promise<void> {
  const findProblem = async (): Promise<Problem | undefined> => {
    // Without a token, a service that is reached refuses its route with HTTP 200.
    for (const path of [...serviceNames.map((service) => `/admin/health/${service}`), '/health/ready'])
      if (!(await respondsOk(url + path))) return problem('command.notReady', { kind: 'route', path, url });
    return undefined;
  };
  return waitUntilReady(runtime, 'gateway', findProblem, signal, { needsAll: true });
}

/** Waits until the instance reports itself ready, which needs only its required dependencies. */
export function waitUntilServing(
  runtime: Runtime,
  instance: InstanceName,
  signal: AbortSignal,
): Promise<void> {
  const findProblem = async (): Promise<Problem | undefined> => {
    const health = await runtime.health(instance);
    return health?.ok ? undefined : dependencyProblem(health);
  };
  return waitUntilReady(runtime, instance, findProblem, signal);
}

/**
 * Waits until the instance responds, and then up to 5 seconds for it to be ready. It is not an error if the instance
 * never becomes ready, because part of the stack may be down on purpose.
 */
export async function waitUntilResponding(
  runtime: Runtime,
  service: InstanceName,
  signal: AbortSignal,
): Promise<void> {
  let graceDeadline: number | undefined;
  const findProblem = async (): Promise<Problem | undefined> => {
    const health = await runtime.health(service);
    if (!health) return problem('command.notReady', { kind: 'silent' });
    graceDeadline ??= Date.now() + 5000;
    return health.ok || Date.now() > graceDeadline
      ? undefined
      : problem('command.notReady', { kind: 'starting' });
  };
  await waitUntilReady(runtime, service, findProblem, signal);
}

/** Like `Promise.all`, but the first failure aborts the other tasks, and all tasks have settled when it returns. */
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
