import type { ColumnOffer } from '@huojia/table-mirror';
import { createInterface } from 'node:readline/promises';
import { CommandError } from '../command-error';
import { printable } from '../printable';

const forShell = (name: string): string =>
  printable(/^[\p{L}\p{N}_.]+$/u.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`);

export const isAtTerminal = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Asks at a terminal. Anywhere else nobody would see the list, so the command stops and prints it. */
export async function confirmColumns({ offered, secret }: ColumnOffer): Promise<void> {
  const list = [
    `  --columns ${offered.map(forShell).join(' ')}`,
    ...(secret.length > 0 ? [`Left out, since they look secret: ${secret.map(forShell).join(' ')}`] : []),
  ].join('\n');
  const refusal = new CommandError(
    `Nothing was copied. Say which columns the search engine may hold, by shortening this list:\n${list}`,
    2,
  );
  if (!isAtTerminal()) throw refusal;

  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  const asked = terminal.question(
    `These columns would be copied into the search engine:\n${list}\nCopy them? [y/N] `,
  );
  const answer = await Promise.race([asked.catch(() => ''), closed]);
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw refusal;
}
