import type { Merge } from '@huojia/contracts';
import type { NamedRow } from '../../database/row';

interface WantedValue {
  id?: number;
  name: string;
}

/**
 * Finds the values that a saved list renames to the name of another, which asks for a merge. It returns the list to save
 * first, in which those values keep their stored names, and the merges to make afterwards.
 */
export function planValueMerges(
  stored: readonly NamedRow[],
  wanted: readonly WantedValue[],
): { values: WantedValue[]; merges: Merge[] } {
  const storedNames = new Map<number | undefined, string>(stored.map(({ id, name }) => [id, name]));
  const isRenamed = ({ id, name }: WantedValue): boolean => (storedNames.get(id) ?? name) !== name;
  const renamedIds = new Set(wanted.filter(isRenamed).map(({ id }) => id));
  const owners = new Map(stored.filter(({ id }) => !renamedIds.has(id)).map(({ id, name }) => [name, id]));

  const merges: Merge[] = [];
  const survivors: NamedRow[] = [];
  const values = wanted.map((value): WantedValue => {
    const { id, name } = value;
    if (id === undefined || !isRenamed(value)) return value;
    const intoId = owners.get(name);
    if (intoId === undefined) {
      owners.set(name, id);
      return value;
    }
    merges.push({ fromId: id, intoId });
    survivors.push({ id: intoId, name });
    return { id, name: storedNames.get(id) ?? name };
  });
  // A list may leave out the value that it merges into, which must not be removed for that.
  for (const survivor of survivors)
    if (!values.some(({ name }) => name === survivor.name)) values.push(survivor);
  return { values, merges };
}
