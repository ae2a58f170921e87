import { uniq } from 'es-toolkit';
import type { Choice } from './choice';

/** The values of an attribute or a sale attribute, while they are edited. */
export interface ValuesDraft {
  /** They keep their ids, so that a renamed value stays on its goods. */
  kept: (Choice & { storedName: string })[];
  /** One a line, since a value may hold a comma. */
  added: string;
}

export function draftOfValues(values: readonly Choice[]): ValuesDraft {
  return { kept: values.map(({ id, name }) => ({ id, name, storedName: name })), added: '' };
}

export function valuesIn({ kept, added }: ValuesDraft): { id?: number; name: string }[] {
  const taken = new Set(kept.map(({ name }) => name.trim()));
  const fresh = uniq(added.split('\n').map((line) => line.trim())).filter((name) => name && !taken.has(name));
  return [...kept.map(({ id, name }) => ({ id, name })), ...fresh.map((name) => ({ name }))];
}
