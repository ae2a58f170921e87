import { isEqual, union } from 'es-toolkit';

/** The compared fields of one SKU or result, or undefined if it is not on sale. */
export type Fields = Readonly<Record<string, unknown>> | undefined;

export function diffFields(subject: string, stored: Fields, shown: Fields): string[] {
  if (!stored) return shown ? [`${subject} is shown, but is not on sale in MySQL`] : [];
  if (!shown) return [`${subject} is missing`];
  const written = (value: unknown): string => JSON.stringify(value ?? null);
  return union(Object.keys(stored), Object.keys(shown))
    .filter((name) => !isEqual(stored[name], shown[name]))
    .map((name) => `${subject}: ${name} is ${written(shown[name])}, and in MySQL ${written(stored[name])}`);
}
