import type { LoggerService } from '@nestjs/common';
import { pino, stdSerializers, stdTimeFunctions } from 'pino';
import { currentRequestId } from '../running/work-context';

export const log = pino({
  base: { pid: process.pid },
  timestamp: stdTimeFunctions.isoTime,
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
});

export function stopWithError(error: unknown): never {
  log.fatal({ err: error }, error instanceof Error ? error.message : String(error));
  process.exit(1);
}

export const nestLog: LoggerService = {
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (message: unknown) => log.error(String(message)),
};
