import { getLastImport, ShopUnavailableError, undoImport, type ShopClient } from '@huojia/catalogue-file';
import { UNDO_DAYS, type LastImport, type LeftAlone } from '@huojia/contracts';
import type { Command } from 'commander';
import { basename } from 'node:path';
import { CommandError } from '../../command-error';
import { confirm } from '../../terminal/confirm';
import { NOT_YET_SEARCHABLE } from '../../terminal/messages';
import { printResult, progress } from '../../terminal/output';
import { printable } from '../../terminal/printable';
import { withProgressBar } from '../../terminal/progress-bar';
import { formatCounts, formatFirstItems } from './format-report';

const KINDS: Partial<Record<string, string>> = {
  sku_info: 'SKU',
  spu_info: 'product',
  base_trademark: 'brand',
  base_category1: 'category',
  base_category2: 'category',
  base_category3: 'category',
  base_attr_info: 'attribute',
  base_attr_value: 'attribute value',
};

const CAUSES: Record<LeftAlone['cause'], string> = {
  changed: 'it has been changed since',
  deleted: 'it has been deleted since',
  inUse: 'goods that stay use it',
  inSale: 'it is in a flash sale',
  blocked: 'its old value no longer fits the shop',
};

const formatLeftAlone = ({ table, id, name, field, cause }: LeftAlone): string =>
  `Left alone, ${KINDS[table] ?? table} ${id}${name && ` (${name})`}${field ? `, ${field}` : ''}: ${CAUSES[cause]}`;

// The Swedish locale formats the local time as YYYY-MM-DD HH:MM:SS.
const formatImport = ({ source, actor, time, isFinished }: LastImport): string =>
  `the ${isFinished ? '' : 'unfinished '}import of ${source} by ${actor} at ${new Date(time).toLocaleString('sv')}`;

export async function undoLastImport(
  command: Command,
  shop: ShopClient,
  file: string | undefined,
  { dryRun, yes }: { dryRun?: boolean; yes?: boolean },
): Promise<void> {
  const last = await getLastImport(shop);
  if (!last)
    throw new CommandError(
      `There is no import to undo. Only the last one can be, once, for ${UNDO_DAYS} days.`,
    );
  if (file !== undefined && basename(file) !== last.source) {
    throw new CommandError(
      printable(`Nothing was undone: the last import is not ${file}, but ${formatImport(last)}.`),
    );
  }
  if (dryRun) {
    const { created, updated, deleted } = last;
    const text = `Dry run, so nothing has changed. This would take back ${formatImport(last)}`;
    printResult(
      command,
      { import: last },
      printable(`${text}: ${formatCounts({ created, updated, deleted })}.`),
    );
    return;
  }
  // The last import may be a colleague's or a script's, so the user is asked first.
  if (!yes && (await confirm(printable(`Take back ${formatImport(last)}?`))) === false)
    throw new CommandError('Nothing was undone.');

  const { report, isSearchable } = await withProgressBar((onProgress) =>
    undoImport(shop, last, onProgress),
  ).catch((error: unknown) => {
    if (!(error instanceof ShopUnavailableError)) throw error;
    throw new CommandError(`${error.message}\nThe undo stopped. Run it again to do the rest.`);
  });
  const { leftAlone, warnings, ...counts } = report;
  const lines = [
    ...warnings.map((warning) => `Warning, ${warning}`),
    ...formatFirstItems(leftAlone, formatLeftAlone, 'were left alone'),
    `Took back ${formatImport(last)}: ${formatCounts({ ...counts, 'left alone': leftAlone.length })}.`,
  ];
  printResult(command, { import: last, ...report }, lines.map(printable).join('\n'));
  if (isSearchable) return;
  progress(NOT_YET_SEARCHABLE);
  process.exitCode = 1;
}
