import { problem } from '@huojia/messages';
import { difference, intersection, maxBy, uniq } from 'es-toolkit';
import type { ProgressReporter } from '../progress-reporter';
import { findSecretColumns } from '../source/secret-columns';
import type { SourceTable } from '../source/source-table';
import { TableError } from '../table-error';
import { canBeMirrored } from './mirror-column';
import type { Mirror } from './mirror-metadata';

/** What the user is asked to confirm before a table is copied for the first time. */
export interface ColumnOffer {
  offered: string[];
  /** The columns that are left out because they look secret. */
  secret: string[];
}

export interface ColumnOptions {
  id: string;
  since?: string;
  columns?: readonly string[];
  title?: string;
  text?: readonly string[];
  /** True if a user is at a terminal and can be prompted. */
  isInteractive: boolean;
  /** Resolves if the user accepts the offer, and rejects otherwise. */
  confirm: (offer: ColumnOffer) => Promise<void>;
}

interface ChosenColumns {
  names: string[];
  /** False while the columns are merely inherited from a mirror of the first release. */
  isChosenByUser: boolean;
}

/**
 * Decides which columns to copy. In order of preference, they are those of `--columns`, those of the table's existing
 * mirror, those of `--title` and `--text`, or a list that the user confirms.
 */
export async function chooseColumns(
  source: SourceTable,
  options: ColumnOptions,
  mirrors: readonly Mirror[],
  reporter: ProgressReporter,
): Promise<ChosenColumns> {
  const exactNames = (names: readonly (string | undefined)[]): string[] =>
    names.flatMap((name) => (name === undefined ? [] : source.getColumn(name).name));
  const required = exactNames([options.id, options.since]);
  if (options.columns)
    return {
      names: uniq([...required, ...exactNames(splitAtCommas(source, options.columns))]),
      isChosenByUser: true,
    };

  const available = source.columns.filter(canBeMirrored).map(({ name }) => name);
  const secret = difference(findSecretColumns(source.columns), required);
  const previous = maxBy([...mirrors], ({ startedAt }) => startedAt);
  if (previous) return inheritColumns(previous, { required, available, secret }, options, reporter);

  const searched = exactNames([options.title, ...(options.text ?? [])]);
  if (searched.length > 0) return { names: uniq([...required, ...searched]), isChosenByUser: true };
  const offered = difference(available, secret);
  await options.confirm({ offered, secret });
  return { names: offered, isChosenByUser: true };
}

async function inheritColumns(
  previous: Mirror,
  { required, available, secret }: Record<'required' | 'available' | 'secret', string[]>,
  options: ColumnOptions,
  reporter: ProgressReporter,
): Promise<ChosenColumns> {
  const previousNames = previous.definition.columns.map(({ name }) => name);
  const inherited = intersection(available, previousNames);
  // The first release copied every column without asking, so secrets are removed from its mirrors.
  const removed = previous.hasChosenColumns ? [] : intersection(inherited, secret);
  const kept = uniq([...required, ...difference(inherited, removed)]);
  const notCopied = difference(available, [...kept, ...removed]);
  const isChosenByUser = previous.hasChosenColumns === true || options.isInteractive;
  if (!isChosenByUser) reporter.warn(problem('tableIndex.warning', { kind: 'keptColumns', columns: kept }));
  else if (!previous.hasChosenColumns) await options.confirm({ offered: kept, secret: removed });
  if (removed.length > 0)
    reporter.warn(problem('tableIndex.warning', { kind: 'removedSecrets', columns: removed }));
  if (notCopied.length > 0)
    reporter.warn(problem('tableIndex.warning', { kind: 'notCopied', columns: notCopied }));
  return { names: kept, isChosenByUser };
}

/** `a,b` means two columns, unless the table has a column with that very name. */
function splitAtCommas(source: SourceTable, args: readonly string[]): string[] {
  const names = args
    .flatMap((arg) => (source.columns.some(({ name }) => name === arg) ? arg : arg.split(',')))
    .filter((name) => name !== '');
  // An empty list, such as from an unset shell variable, would otherwise strip a mirror of everything but its id.
  if (names.length === 0) throw new TableError(problem('tableIndex.badSource', { kind: 'noColumns' }));
  return names;
}
