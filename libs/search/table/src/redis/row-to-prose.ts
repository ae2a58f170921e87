import type { Prose } from '@huojia/search/redis-index';

/** Takes the value of the title column followed by those of the text columns. A NULL becomes empty text. */
export function rowToProse([title, ...texts]: readonly unknown[]): Prose {
  return { title: toText(title), texts: texts.map(toText) };
}

function toText(value: unknown): string {
  return (value as string | number | Buffer | null | undefined)?.toString() ?? '';
}
