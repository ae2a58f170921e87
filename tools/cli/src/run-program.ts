import { problem, type Problem } from '@huojia/messages';
import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { basename, delimiter, join } from 'node:path';
import { CommandError } from './command-error';
import { say } from './terminal/language';

const CLOSED_PIPE = ['EPIPE', 'ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_DESTROYED'];

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** A stream that receives the program's output as it is written. By default the output is only collected. */
  streamTo?: NodeJS.WritableStream;
  /** Takes over the program's stdin and stdout, for data that is too large to hold. If it fails, so does the run. */
  pipe?: (stdin: Writable, stdout: Readable) => Promise<void>;
  signal?: AbortSignal;
  /** Advice that is appended to the error message if the program fails. */
  hint?: Problem;
}

export function isOnPath(program: string): boolean {
  return (process.env['PATH'] ?? '').split(delimiter).some((folder) => {
    try {
      accessSync(join(folder, program), constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** Runs a program to completion and returns its stdout. An abort terminates the program and its children. */
export function runProgram(
  program: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<string> {
  const { cwd, env = process.env, input, streamTo, pipe, signal, hint } = options;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    // The child gets its own process group, so that a second Ctrl-C cannot interrupt the steps that stop the stack.
    const ownGroup = process.platform !== 'win32';
    const child = spawn(program, args, { cwd, env, detached: ownGroup });
    const abort = (): void => {
      try {
        if (child.pid !== undefined) process.kill(ownGroup ? -child.pid : child.pid, 'SIGTERM');
      } catch {
        // The program has already exited.
      }
    };
    signal?.addEventListener('abort', abort);

    const output = { stdout: '', stderr: '' };
    for (const stream of pipe ? (['stderr'] as const) : (['stdout', 'stderr'] as const)) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        if (streamTo) streamTo.write(text);
        else output[stream] += text;
      });
    }
    // A program that stops reading reports why through its exit status.
    child.stdin.on('error', () => undefined);
    if (!pipe) child.stdin.end(input);
    const piping = pipe?.(child.stdin, child.stdout) ?? Promise.resolve();
    piping.catch((cause: unknown) => {
      const error = cause as NodeJS.ErrnoException;
      // A closed pipe means that the program has ended, and its own error says more.
      if (CLOSED_PIPE.includes(error.code ?? '')) return;
      abort();
      reject(error);
    });
    child.on('error', () =>
      reject(new CommandError(problem('command.programMissing', { kind: 'notOnPath', program }))),
    );
    child.on('close', (code) => {
      signal?.removeEventListener('abort', abort);
      const outputTail = (output.stderr || output.stdout).trim().split('\n').slice(-8).join('\n');
      if (signal?.aborted) reject(signal.reason as Error);
      else if (code === 0) piping.then(() => resolve(output.stdout), reject);
      else
        reject(
          new CommandError(
            problem('command.programFailed', {
              program: basename(program),
              output: outputTail,
              advice: hint ? say(hint) : '',
            }),
          ),
        );
    });
  });
}

export function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
