import { problem } from '@huojia/messages';
import type { ColumnOffer } from '@huojia/search/table';
import { CommandError } from '../../command-error';
import { confirm } from '../../terminal/confirm';
import { say } from '../../terminal/language';
import { printable } from '../../terminal/printable';

const shellQuote = (name: string): string =>
  printable(/^[\p{L}\p{N}_.]+$/u.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`);

/**
 * Asks which columns may be copied. Without a terminal nobody would see the question, so it throws with the list
 * instead.
 */
export async function confirmColumns({ offered, secret }: ColumnOffer): Promise<void> {
  const list = say(
    problem('tableIndex.columns', {
      kind: 'list',
      offered: offered.map(shellQuote).join(' '),
      secret: secret.map(shellQuote).join(' '),
    }),
  );
  if (await confirm(say(problem('tableIndex.columns', { kind: 'question', list })))) return;
  throw new CommandError(problem('tableIndex.columns', { kind: 'declined', list }), 2);
}
