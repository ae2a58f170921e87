import type { ColumnOffer } from '@huojia/search/table';
import { CommandError } from '../../command-error';
import { confirm } from '../../terminal/confirm';
import { printable } from '../../terminal/printable';

const shellQuote = (name: string): string =>
  printable(/^[\p{L}\p{N}_.]+$/u.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`);

/**
 * Asks which columns may be copied. Without a terminal nobody would see the question, so it throws with the list
 * instead.
 */
export async function confirmColumns({ offered, secret }: ColumnOffer): Promise<void> {
  const list = [
    `  --columns ${offered.map(shellQuote).join(' ')}`,
    ...(secret.length > 0 ? [`Left out, since they look secret: ${secret.map(shellQuote).join(' ')}`] : []),
  ].join('\n');
  if (await confirm(`These columns would be copied into the search engine:\n${list}\nCopy them?`)) return;
  throw new CommandError(
    `Nothing was copied. Say which columns the search engine may hold, by shortening this list:\n${list}`,
    2,
  );
}
