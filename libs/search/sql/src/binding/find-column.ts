import { minBy } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import { sqlError } from '../sql-error';
import type { Column, Table } from '../table';

/** A hint may differ from what was typed by this share of its length. Chinese words of two characters must be equal. */
const MAX_TYPO_SHARE = 0.4;
const MAX_NAME_LENGTH = 100;

export const isSameName = (a: string, b = ''): boolean => a.toLowerCase() === b.toLowerCase();

const fold = (name: string): string => name.toLowerCase().replace(/[\s_]/g, '');

/** The error names the column that was probably meant, or else lists them all, since a far-fetched hint misleads. */
export function findColumn({ columns = [], attribute }: Table, typed: string): Column {
  const column = columns.find((candidate) => isSameName(candidate.name, typed));
  if (column) return column;
  const name = typed.slice(0, MAX_NAME_LENGTH).toWellFormed();
  const nearest = findNearest(columns, fold(name));
  if (nearest !== undefined) throw sqlError('sql.misnamedColumn', { name, nearest });
  throw sqlError('sql.unknownColumn', {
    name,
    columns: columns.map((each) => each.name),
    hasAttributes: attribute !== undefined,
  });
}

function findNearest(columns: readonly Column[], folded: string): string | undefined {
  const candidates = columns.flatMap(({ name, synonyms = [] }) =>
    [name, ...synonyms].map((word) => ({ name, typos: distance(folded, fold(word)) })),
  );
  const best = minBy(candidates, ({ typos }) => typos);
  return best && best.typos <= folded.length * MAX_TYPO_SHARE ? best.name : undefined;
}
