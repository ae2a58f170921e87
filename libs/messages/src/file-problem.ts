import { columnName, type Medium } from './catalogue/files/phrases';
import { textOf, type Problem, type WordedProblem } from './problem';
import type { Language } from './wording';

export type { ColumnEffect } from './catalogue/files/column-maps';
export { chineseHeaderOf, columnName, translateColumnMap } from './catalogue/files/phrases';

/** Who reads the messages about a file. The default is a user of the command, in English. */
export interface Audience extends Medium {
  language?: Language;
}

export type WordedFileProblem = WordedProblem & { params: Record<string, unknown> };

/** Words a problem with a file. Its `field`, if it has one, is a column such as `price` or `attr:颜色`. */
export function wordFileProblem(
  described: Problem,
  { language = 'en', inConsole }: Audience = {},
): WordedFileProblem {
  const { field, params } = described;
  const text = textOf({ ...described, params: { ...params, inConsole } }, language);
  const label = field === undefined ? '' : columnName(field, language) + (language === 'zh' ? '：' : ': ');
  return { ...described, params: { ...params }, message: label + text };
}
