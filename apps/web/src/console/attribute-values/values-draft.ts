import { uniq } from 'es-toolkit';
import type { SelectOption } from '../forms/select-option';

/** The form state for the values of an attribute or a sale attribute. */
export interface ValuesDraft {
  /** Existing values keep their ids, so that a renamed value stays on its goods. */
  existing: (SelectOption & { savedName: string })[];
  /** New values, one per line, because a value may contain a comma. */
  added: string;
}

export function toValuesDraft(values: readonly SelectOption[]): ValuesDraft {
  return { existing: values.map(({ id, name }) => ({ id, name, savedName: name })), added: '' };
}

export function fromValuesDraft({ existing, added }: ValuesDraft): { id?: number; name: string }[] {
  const existingNames = new Set(existing.map(({ name }) => name.trim()));
  const newNames = uniq(added.split('\n').map((line) => line.trim())).filter(
    (name) => name && !existingNames.has(name),
  );
  return [...existing.map(({ id, name }) => ({ id, name })), ...newNames.map((name) => ({ name }))];
}
