import { CommandError } from '../command-error';
import { pause } from './interruption';
import { type CopyName, processOf } from './process-names';
import type { Health, Runtime } from './runtime';

/** Generous: a first start on a small, busy machine takes several times as long as usual. */
const START_LIMIT_MS = 180_000;

/** Polls until `obstacle` gives undefined. Fails at once if the process ends, with the reason from its log. */
export async function waitUntilReady(
  runtime: Runtime,
  name: CopyName,
  obstacle: () => Promise<string | undefined>,
  signal: AbortSignal,
): Promise<void> {
  const deadline = Date.now() + START_LIMIT_MS;
  for (;;) {
    const problem = await obstacle();
    signal.throwIfAborted();
    if (problem === undefined) return;
    if (!(await runtime.status()).some((process) => process.name === name && process.up)) {
      throw new CommandError(
        `${name} could not start: ${reasonOfExit(await runtime.recentLog(processOf(name), 15))}`,
      );
    }
    if (Date.now() > deadline) {
      throw new CommandError(
        `${name} is not ready after 3 minutes: ${problem}. See \`huojia logs ${processOf(name)}\`.`,
      );
    }
    await pause(200, signal);
  }
}

/** A service's own last words when it has logged them, and otherwise the end of the log. */
function reasonOfExit(log: readonly string[]): string {
  try {
    const { level, msg } = JSON.parse(log.at(-1) ?? '') as { level?: string; msg?: string };
    if (level === 'fatal' && msg) return msg;
  } catch {
    // Servers, and Node itself when it crashes, write plain text.
  }
  return `its log ends with\n${log.join('\n')}`;
}

function missingDependencies(health: Health | undefined): string | undefined {
  if (!health) return 'it does not answer';
  const down = Object.entries(health.data?.dependencies ?? {}).filter(([, state]) => state !== 'up');
  if (down.length > 0) return `it cannot reach ${down.map(([name]) => name).join(', ')}`;
  return health.ok ? undefined : 'it is still starting';
}

/** Waits until each service reaches all that it depends on. */
export async function waitForServices(
  runtime: Runtime,
  services: readonly CopyName[],
  signal: AbortSignal,
): Promise<void> {
  // Side by side, so that one service's failure is reported while another is waiting for it.
  await allOrNone(services, signal, (service, shared) =>
    waitUntilReady(runtime, service, async () => missingDependencies(await runtime.health(service)), shared),
  );
}

/** Until it has its essential dependencies. */
export function waitUntilServing(runtime: Runtime, copy: CopyName, signal: AbortSignal): Promise<void> {
  const obstacle = async (): Promise<string | undefined> => {
    const health = await runtime.health(copy);
    return health?.ok ? undefined : missingDependencies(health);
  };
  return waitUntilReady(runtime, copy, obstacle, signal);
}

/** For when part of the stack is down on purpose, and the service may rightly never be ready. */
export async function waitForAnswer(runtime: Runtime, service: CopyName, signal: AbortSignal): Promise<void> {
  let patientUntil: number | undefined;
  const obstacle = async (): Promise<string | undefined> => {
    const health = await runtime.health(service);
    if (!health) return 'it does not answer';
    patientUntil ??= Date.now() + 5000;
    return health.ok || Date.now() > patientUntil ? undefined : 'it is still starting';
  };
  await waitUntilReady(runtime, service, obstacle, signal);
}

/** Like `Promise.all`, but the first failure aborts the rest, and nothing is still at work when it returns. */
export async function allOrNone<T>(
  items: readonly T[],
  signal: AbortSignal,
  work: (item: T, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const shared = AbortSignal.any([signal, failure.signal]);
  await Promise.all(items.map((item) => work(item, shared).catch((error: unknown) => failure.abort(error))));
  shared.throwIfAborted();
}
