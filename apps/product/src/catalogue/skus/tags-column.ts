/** A SKU's tags are one column of its row, one a line, so that reading them costs no query and no join. */
import { normalizeTags } from '@huojia/contracts';

export const toTagsColumn = (tags: readonly string[] | null): string | null =>
  tags?.length ? tags.join('\n') : null;

/** Plain SQL may have stored empty lines, or one tag twice. */
export const fromTagsColumn = (column: string | null): string[] =>
  column === null ? [] : normalizeTags(column.split('\n'));
