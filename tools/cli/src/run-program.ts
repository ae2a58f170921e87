import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { CommandError } from './command-error';

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  /** Where the program's output is shown as it comes. By default it is only collected. */
  show?: NodeJS.WritableStream;
  signal?: AbortSignal;
  /** Said when the program fails, after the end of its own output. */
  hint?: string;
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

/** Runs a program to its end and gives its stdout. An abort ends it, and whatever it has started. */
export function runProgram(
  program: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<string> {
  const { cwd, env = process.env, input, show, signal, hint } = options;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    // In a group of its own, so that a second Ctrl-C cannot cut short the steps that stop the stack.
    const ownGroup = process.platform !== 'win32';
    const child = spawn(program, args, { cwd, env, detached: ownGroup });
    const abort = (): void => {
      try {
        if (child.pid !== undefined) process.kill(ownGroup ? -child.pid : child.pid, 'SIGTERM');
      } catch {
        // It has just ended by itself.
      }
    };
    signal?.addEventListener('abort', abort);

    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        if (show) show.write(text);
        else output[stream] += text;
      });
    }
    // A program that stops reading reports why through its exit status.
    child.stdin.on('error', () => undefined).end(input);
    child.on('error', () =>
      reject(new CommandError(`${program} is needed, but is not on PATH. Install it.`)),
    );
    child.on('close', (code) => {
      signal?.removeEventListener('abort', abort);
      const ending = (output.stderr || output.stdout).trim().split('\n').slice(-8).join('\n');
      if (signal?.aborted) reject(signal.reason as Error);
      else if (code === 0) resolve(output.stdout);
      else
        reject(new CommandError([`${basename(program)} failed.`, ending, hint].filter(Boolean).join('\n')));
    });
  });
}

export function succeeds(work: Promise<unknown>): Promise<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
