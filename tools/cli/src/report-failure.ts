import { problem, type Problem } from '@huojia/messages';
import { CommanderError } from 'commander';
import { ShopOutageError } from './api/gateway-client';
import { CommandError } from './command-error';
import { progress } from './terminal/output';
import { usageProblem } from './terminal/usage-problem';

/** Prints why a command failed, and returns its exit status. */
export function reportFailure(error: unknown, asJson: boolean): number {
  // Commander has already printed the help.
  if (error instanceof CommanderError && error.code.startsWith('commander.help'))
    return error.exitCode === 0 ? 0 : 2;

  const failure = error instanceof Error ? error : new Error(String(error));
  const expected = toCommandError(failure);
  const reported =
    expected ?? new CommandError(problem('command.failed', { kind: 'unexpected', detail: failure.message }));
  const { message, shopErrors, exitCode } = reported;
  const stack = expected ? '' : (failure.stack ?? '');
  // In English the stack trace starts with the message.
  progress(stack.includes(message) ? stack : [message, stack].filter(Boolean).join('\n'));
  if (asJson) {
    const { code, params } = shopErrors[0] ?? reported.problem;
    const errors = shopErrors.length > 0 ? shopErrors : undefined;
    process.stdout.write(`${JSON.stringify({ error: message, code, params, errors })}\n`);
  }
  return exitCode;
}

/** Returns undefined for an error that is not clear without its stack trace. */
function toCommandError(error: Error): CommandError | undefined {
  if (error instanceof CommandError) return error;
  if (error instanceof CommanderError) return new CommandError(usageProblem(error), 2);
  if (error instanceof ShopOutageError) return new CommandError(error.problem);
  if (error.name === 'AbortError') return new CommandError(problem('command.interrupted', {}));
  return 'syscall' in error ? new CommandError(systemProblem(error as NodeJS.ErrnoException)) : undefined;
}

function systemProblem({ code, path, message: detail }: NodeJS.ErrnoException): Problem {
  if (code === 'ENOSPC') return problem('command.failed', { kind: 'diskFull', detail });
  if (path && code === 'ENOENT') return problem('command.failed', { kind: 'missing', path, detail });
  if (path && code === 'EACCES') return problem('command.failed', { kind: 'forbidden', path, detail });
  return problem('command.failed', { kind: 'system', detail });
}
