import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import type { Home } from '../../home/home';
import { withProcessPrefix, type ProcessName } from '../../home/process-names';
import { sleepUnlessAborted } from '../../terminal/interruption';
import type { LaunchSpec } from './process-records';

const LOG_LIMIT_BYTES = 20 * 1024 * 1024;

/**
 * Returns a background process that rotates each log at its size limit, and keeps one older file. It copies and
 * truncates, because each process appends directly to its own file, so that logging depends on no other process. It is
 * a shell script because that takes only 2 MB of memory.
 */
export function logTrimmer(limitBytes = LOG_LIMIT_BYTES, everySeconds = 10): LaunchSpec {
  const script = `while sleep ${everySeconds} && [ -d logs ]; do
    for log in $(find logs -name '*.log' -size +${limitBytes}c); do
      tail -c ${limitBytes} "$log" > "$log.1"; : > "$log"
    done
  done`;
  return { command: ['sh', '-c', script, 'huojia-log-trimmer'], env: {} };
}

const logPath = (home: Home, name: ProcessName): string => home.path('logs', `${name}.log`);
const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

function readRange(path: string, start: number, end: number): Buffer {
  if (!existsSync(path)) return Buffer.alloc(0);
  const buffer = Buffer.alloc(end - start);
  const file = openSync(path, 'r');
  try {
    return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, start));
  } finally {
    closeSync(file);
  }
}

export function readLastLines(home: Home, name: ProcessName, count: number): string[] {
  const path = logPath(home, name);
  const size = sizeOf(path);
  for (let window = 64 * 1024; ; window *= 4) {
    const lines = readRange(path, Math.max(0, size - window), size)
      .toString()
      .split('\n')
      .filter(Boolean);
    if (lines.length > count || window >= size) return lines.slice(Math.max(0, lines.length - count));
  }
}

/** Prints the last lines of each log, and then new lines until aborted, like `tail -f`. */
export async function followLogFiles(
  home: Home,
  names: readonly ProcessName[],
  count: number,
  signal: AbortSignal,
): Promise<void> {
  const print = (name: ProcessName, lines: readonly string[]): void => {
    for (const line of lines)
      process.stdout.write(`${names.length > 1 ? withProcessPrefix(name, line) : line}\n`);
  };
  const logs = names.map((name) => ({
    name,
    path: logPath(home, name),
    offset: sizeOf(logPath(home, name)),
  }));
  for (const name of names) print(name, readLastLines(home, name, count));

  while ((await sleepUnlessAborted(200, signal)) && process.stdout.writable) {
    for (const log of logs) {
      const size = sizeOf(log.path);
      if (size < log.offset) log.offset = 0;
      const appended = readRange(log.path, log.offset, size);
      const completeLines = appended.subarray(0, appended.lastIndexOf('\n') + 1);
      log.offset += completeLines.length;
      print(log.name, completeLines.toString().split('\n').filter(Boolean));
    }
  }
}
