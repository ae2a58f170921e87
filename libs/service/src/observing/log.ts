import type { LoggerService } from '@nestjs/common';
import { destination, pino, stdSerializers } from 'pino';
import { currentRequestId } from '../running/work-context';

const stdout = destination({ sync: true });
const lines: string[] = [];

function flush(): void {
  if (lines.length > 0) stdout.write(lines.splice(0).join(''));
}
process.on('exit', flush);

/** One write for each turn of the event loop: in a rush, a system call for each line costs as much as its request. */
const byTurns = {
  write(line: string): void {
    if (lines.push(line) === 1) setImmediate(flush);
  },
};

let stamped = { at: 0, field: '' };

/** Formatting a date costs as much as the rest of a line, and a rush has many lines in a millisecond. */
function timeField(): string {
  const at = Date.now();
  if (at !== stamped.at) stamped = { at, field: `,"time":"${new Date(at).toISOString()}"` };
  return stamped.field;
}

export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: timeField,
    formatters: { level: (level) => ({ level }) },
    mixin: () => ({ requestId: currentRequestId() }),
    serializers: {
      // Drivers hang queries, their parameters and connection details on their errors: leave those out.
      err: (error: unknown) => {
        if (!(error instanceof Error)) return { message: String(error) };
        const { type, message, stack } = stdSerializers.err(error);
        return { type, message, stack };
      },
    },
  },
  byTurns,
);

export function stopWithError(error: unknown): never {
  log.fatal({ err: error }, error instanceof Error ? error.message : String(error));
  process.exit(1);
}

export const nestLog: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (message: unknown) => log.error(String(message)),
};
