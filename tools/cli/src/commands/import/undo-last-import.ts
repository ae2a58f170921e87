import { getLastImport, undoImport, type ShopClient } from '@huojia/catalogue-file';
import { UNDO_DAYS } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import { basename } from 'node:path';

import { confirm } from '../../terminal/confirm';
import { commandLanguage } from '../../terminal/language';
import { NOT_YET_SEARCHABLE } from '../../terminal/messages';
import { printResult, progress } from '../../terminal/output';
import { printable } from '../../terminal/printable';
import { ProblemError } from '../../terminal/problem-error';

import { formatCounts, formatFirstItems } from './format-report';
import { formatTime, texts } from './report-texts';
import { runSteps } from './run-steps';

export async function undoLastImport(
  command: Command,
  shop: ShopClient,
  file: string | undefined,
  { dryRun, yes }: { dryRun?: boolean; yes?: boolean },
): Promise<void> {
  const last = await getLastImport(shop);
  if (!last) throw new ProblemError(problem('importCommand.nothingToUndo', { days: UNDO_DAYS }));
  const { source, actor, created, updated, deleted } = last;
  if (file !== undefined && basename(file) !== source)
    throw new ProblemError(
      problem('importCommand.otherFileIsLast', { file, source, actor, time: formatTime(last.time) }),
    );
  const run = texts.lastImport(last);
  if (dryRun) {
    const text = texts.wouldUndo(run, formatCounts({ created, updated, deleted }));
    printResult(command, { import: last }, printable(text));
    return;
  }
  // The last import may be a colleague's or a script's, so the user is asked first.
  if (!yes && (await confirm(printable(texts.askUndo(run)))) === false)
    throw new ProblemError(problem('importCommand.undoDeclined', {}));

  const { report, isSearchable } = await runSteps(
    (onProgress) => undoImport(shop, last, onProgress, { language: commandLanguage }),
    problem('importCommand.undoStopped', {}),
  );
  const { removed, reverted, restored, leftAlone, warnings } = report;
  const lines = [
    ...warnings.map(texts.warning),
    ...formatFirstItems(leftAlone, ({ warning }) => texts.leftAlone(warning.message), texts.moreLeftAlone),
    texts.undone(run, formatCounts({ removed, reverted, restored, leftAlone: leftAlone.length })),
  ];
  printResult(command, { import: last, ...report }, lines.map(printable).join('\n'));
  if (isSearchable) return;
  progress(NOT_YET_SEARCHABLE);
  process.exitCode = 1;
}
