import { isEqual, pickBy } from 'es-toolkit';

/** Only these are sent, so that a colleague's change to another field, or a sale's to the stock, is not undone. */
export function changedFields<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  return pickBy(after, (value, field) => !isEqual(value, before[field as keyof Fields]));
}
