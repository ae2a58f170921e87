import { sortBy } from 'es-toolkit';
import { once } from 'node:events';
import type { Profiler, Runtime } from 'node:inspector';
import { WebSocket, type MessageEvent } from 'undici';
import { send } from '../engine-admin';
import type { ExtraList } from '../extra-list';
import type { RunResult } from '../search-client';
import { printTable } from './print-table';

const FUNCTIONS = 30;

/** Takes a V8 CPU profile of list's main thread during the run, and prints the functions with the most self time. */
export async function printTopFunctions(
  title: string,
  list: ExtraList,
  run: () => Promise<RunResult>,
): Promise<void> {
  const { profile, searches } = await takeProfile(list, run);
  const names = new Map(profile.nodes.map(({ id, callFrame }) => [id, describe(callFrame)]));
  const microseconds = new Map<string, number>();
  for (const [index, id] of (profile.samples ?? []).entries()) {
    const name = names.get(id) ?? '';
    microseconds.set(name, (microseconds.get(name) ?? 0) + (profile.timeDeltas?.[index] ?? 0));
  }
  const total = profile.endTime - profile.startTime;
  printTable(
    `list's functions by self time: ${title}`,
    ['function', 'µs a search', '% of the time'],
    sortBy([...microseconds], [([, time]) => -time])
      .slice(0, FUNCTIONS)
      .map(([name, time]) => [name, (time / searches).toFixed(1), ((100 * time) / total).toFixed(1)]),
  );
}

async function takeProfile(
  { inspectorPort }: ExtraList,
  run: () => Promise<RunResult>,
): Promise<{ profile: Profiler.Profile; searches: number }> {
  const [target] = await send<{ webSocketDebuggerUrl: string }[]>(
    'GET',
    `http://127.0.0.1:${String(inspectorPort)}/json`,
  );
  const socket = new WebSocket(target?.webSocketDebuggerUrl ?? '');
  const closed = new AbortController();
  socket.addEventListener('close', () => closed.abort());
  let lastId = 0;
  const call = async (method: string): Promise<unknown> => {
    socket.send(JSON.stringify({ id: ++lastId, method }));
    for (;;) {
      const [{ data }] = (await once(socket, 'message', { signal: closed.signal })) as [MessageEvent<string>];
      const { id, result, error } = JSON.parse(data) as { id?: number; result?: unknown; error?: object };
      if (error) throw new Error(`${method} failed: ${JSON.stringify(error)}`);
      if (id === lastId) return result;
    }
  };
  try {
    await once(socket, 'open', { signal: closed.signal });
    await call('Profiler.enable');
    await call('Profiler.start');
    const { times } = await run();
    const { profile } = (await call('Profiler.stop')) as Profiler.StopReturnType;
    return { profile, searches: times.length };
  } finally {
    socket.close();
  }
}

function describe({ functionName, url, lineNumber }: Runtime.CallFrame): string {
  const file = url.replace(/^.*\/(node_modules\/|(?=dist\/list\/))/, '');
  return `${functionName || '(anonymous)'}${file && `  ${file}:${lineNumber + 1}`}`;
}
