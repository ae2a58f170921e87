import type { RedisIndex, Texts } from '@huojia/search/redis-index';
import type { Mark } from '../mark';

/** Raise it when segments or the analysis change. An index of another format is built anew. */
export const FORMAT = 1;

export interface SearchedColumns {
  title?: string;
  text: string[];
}

/** An index is updated in place only while all of this stays the same. */
export interface Definition extends SearchedColumns {
  format: number;
  /** With no password. */
  source: string;
  table: string;
  id: string;
  since?: string;
}

export interface About {
  definition: Definition;
  mark?: Mark;
  /** Of the last run's documents. */
  version: number;
}

/** The braces keep a table's keys on one node of a cluster. */
export const keyOf = (name: string, suffix = ''): string => `huojia:table:{${name}}${suffix && `:${suffix}`}`;

export const aboutOf = (index: RedisIndex): Promise<About | undefined> =>
  index.getMetadata() as Promise<About | undefined>;

/** The title's cell first. A NULL is no text. */
export function toTexts([title, ...texts]: readonly unknown[]): Texts {
  const textOf = (cell: unknown): string =>
    (cell as string | number | Buffer | null | undefined)?.toString() ?? '';
  return { title: textOf(title), texts: texts.map(textOf) };
}
