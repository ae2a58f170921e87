import { isEqual, pickBy } from 'es-toolkit';

/**
 * Returns the fields that the user changed. Sending only those avoids overwriting a concurrent change to another
 * field, such as a sale's change to the stock.
 */
export function changedFields<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  return pickBy(after, (value, field) => !isEqual(value, before[field as keyof Fields]));
}
