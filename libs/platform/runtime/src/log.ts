import { destination, pino, stdSerializers } from 'pino';
import { currentRequestId } from './request-context';

const stdout = destination({ sync: true });
const lines: string[] = [];

function flush(): void {
  if (lines.length > 0) stdout.write(lines.splice(0).join(''));
}
process.on('exit', flush);

/** Writes once per turn of the event loop. Under load, a system call per line would cost as much as the request. */
const bufferedStdout = {
  write(line: string): void {
    if (lines.push(line) === 1) setImmediate(flush);
  },
};

let lastTimestamp = { at: 0, field: '' };

/** Cached, because formatting a date costs as much as the rest of a line, and many lines share a millisecond. */
function timeField(): string {
  const at = Date.now();
  if (at !== lastTimestamp.at) lastTimestamp = { at, field: `,"time":"${new Date(at).toISOString()}"` };
  return lastTimestamp.field;
}

export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: timeField,
    formatters: { level: (level) => ({ level }) },
    mixin: () => ({ requestId: currentRequestId() }),
    serializers: {
      // Drivers attach queries, parameters and connection details to their errors, and those must not be logged.
      err: (error: unknown) => {
        if (!(error instanceof Error)) return { message: String(error) };
        const { type, message, stack } = stdSerializers.err(error);
        return { type, message, stack };
      },
    },
  },
  bufferedStdout,
);

export function exitWithError(error: unknown): never {
  log.fatal({ err: error }, error instanceof Error ? error.message : String(error));
  process.exit(1);
}
