import { isEqual } from 'es-toolkit';
import { changedFields } from './changed-fields';

/** Three versions of a record, each in the shape of the form's draft. */
export interface EditVersions<Fields> {
  /** What the form was opened with. */
  original: Fields;
  edited: Fields;
  /** What is stored now. */
  current: Fields;
}

interface MergedEdit<Fields> {
  /** The stored record with the user's changes applied. */
  merged: Fields;
  /** The fields that both the user and someone else have changed, to different values. */
  conflicts: (keyof Fields)[];
}

export function mergeEdit<Fields extends object>({
  original,
  edited,
  current,
}: EditVersions<Fields>): MergedEdit<Fields> {
  const changes = changedFields(original, edited);
  const conflicts = (Object.keys(changes) as (keyof Fields)[]).filter(
    (field) => !isEqual(current[field], original[field]) && !isEqual(current[field], edited[field]),
  );
  return { merged: { ...current, ...changes }, conflicts };
}
