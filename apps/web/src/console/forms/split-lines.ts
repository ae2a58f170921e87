import { uniq } from 'es-toolkit';

/** Returns the distinct lines of a text area that are not blank. */
export function splitLines(text: string): string[] {
  return uniq(text.split('\n').map((line) => line.trim())).filter((line) => line !== '');
}
