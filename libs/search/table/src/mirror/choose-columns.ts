import { difference, intersection, maxBy, uniq } from 'es-toolkit';
import type { ProgressReporter } from '../catch-up';
import { secretColumns } from '../secret-columns';
import type { SourceTable } from '../source-table';
import { TableError } from '../table-error';
import { canBeMirrored } from './column-types';
import type { Mirror } from './mirrors';

/** What a person is shown before the first copy of a table. */
export interface ColumnOffer {
  offered: string[];
  /** Left out of the offer. */
  secret: string[];
}

export interface ColumnChoice {
  id: string;
  since?: string;
  columns?: readonly string[];
  title?: string;
  text?: readonly string[];
  /** Whether a person is there to answer. */
  isInteractive: boolean;
  /** Resolves if the person accepts the offer, and throws otherwise. */
  confirm: (offer: ColumnOffer) => Promise<void>;
}

interface Columns {
  names: string[];
  /** False while they are only what is left of a mirror of the first release. */
  areChosen: boolean;
}

/** The columns to copy: those that were named now, those of the table's mirror, or those that a person accepts. */
export async function chooseColumns(
  source: SourceTable,
  choice: ColumnChoice,
  mirrors: readonly Mirror[],
  reporter: ProgressReporter,
): Promise<Columns> {
  const namesOf = (written: readonly (string | undefined)[]): string[] =>
    written.flatMap((name) => (name === undefined ? [] : source.column(name).name));
  const keys = namesOf([choice.id, choice.since]);
  if (choice.columns)
    return { names: uniq([...keys, ...namesOf(splitAtCommas(source, choice.columns))]), areChosen: true };

  const available = source.columns.filter(canBeMirrored).map(({ name }) => name);
  const secret = difference(secretColumns(source.columns), keys);
  const earlier = maxBy([...mirrors], ({ startedAt }) => startedAt);
  if (earlier) {
    const had = intersection(
      available,
      earlier.definition.columns.map(({ name }) => name),
    );
    // The first release copied every column without asking.
    const removed = earlier.hasChosenColumns ? [] : intersection(had, secret);
    const kept = uniq([...keys, ...difference(had, removed)]);
    const leftOut = difference(available, [...kept, ...removed]);
    const areChosen = earlier.hasChosenColumns === true || choice.isInteractive;
    if (!areChosen)
      reporter.log(`Keeping the mirror's columns, until --columns names others: ${kept.join(', ')}`);
    else if (!earlier.hasChosenColumns) await choice.confirm({ offered: kept, secret: removed });
    if (removed.length > 0) reporter.log(`Removing what looks secret from the mirror: ${removed.join(', ')}`);
    if (leftOut.length > 0) reporter.log(`Not copied, unless --columns names them: ${leftOut.join(', ')}`);
    return { names: kept, areChosen };
  }

  const searched = namesOf([choice.title, ...(choice.text ?? [])]);
  if (searched.length > 0) return { names: uniq([...keys, ...searched]), areChosen: true };
  const offered = difference(available, secret);
  await choice.confirm({ offered, secret });
  return { names: offered, areChosen: true };
}

/** `a,b` means two columns, unless the table has one of that name. */
function splitAtCommas(source: SourceTable, written: readonly string[]): string[] {
  const names = written
    .flatMap((text) => (source.columns.some(({ name }) => name === text) ? text : text.split(',')))
    .filter((name) => name !== '');
  // Such as from an unset shell variable, which would otherwise strip a mirror of all but its key.
  if (names.length === 0) throw new TableError('--columns names no column.');
  return names;
}
