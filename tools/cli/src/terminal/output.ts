import type { Problem } from '@huojia/messages';
import type { Command } from 'commander';
import { say } from './language';

/** Prints progress to stderr, so that stdout holds only the command's result. */
export function progress(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function warn(warning: Problem): void {
  progress(say(warning));
}

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals<{ json?: boolean }>().json === true;
}

/** Prints the command's result: `value` as JSON under `--json`, and otherwise `text`. */
export function printResult(command: Command, value: unknown, text: string): void {
  process.stdout.write(`${wantsJson(command) ? JSON.stringify(value) : text}\n`);
}
