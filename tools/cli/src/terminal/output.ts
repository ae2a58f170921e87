import type { Command } from 'commander';

/** Progress and warnings. They go to stderr, so that stdout holds only the result. */
export function progress(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals<{ json?: boolean }>().json === true;
}

/** The command's one result: `value` under `--json`, and otherwise `text`. */
export function printResult(command: Command, value: unknown, text: string): void {
  process.stdout.write(`${wantsJson(command) ? JSON.stringify(value) : text}\n`);
}
