/** The words in which files say whether goods are on sale. */
import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { excerpt } from './cells';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** These include what spreadsheets in other languages write for TRUE and FALSE. */
const YES = setOf('1 true yes y 是 vrai oui wahr ja verdadero sí');
const NO = setOf('0 false no n 否 faux non falsch nein falso');
const LISTED = setOf(`active enabled published publish live online visible listed available onsale
  上架 已上架 在售 出售中 销售中 启用 啟用 正常`);
const WITHDRAWN = setOf(`inactive disabled unpublished draft archived discontinued withdrawn deleted
  hidden private offline unlisted delisted unavailable offsale notforsale
  下架 已下架 未上架 待上架 停售 已停售 停产 停用 禁用 草稿 仓库中 已删除`);

/** Normalises a cell. Data tools such as pandas write 1 as 1.0 in a column that has gaps. */
const toWord = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]|(?<=^[01])[.,]0+$/g, '');

/** Whether the word means "not on sale" under any header. */
export const meansOffSale = (text: string): boolean => text.length < 20 && WITHDRAWN.has(toWord(text));

/** @param yesMeansOnSale is false for a column such as "Discontinued" */
export function toOnSale(text: string, yesMeansOnSale = true): boolean | Rejection {
  const word = toWord(text);
  if (LISTED.has(word) || WITHDRAWN.has(word)) return LISTED.has(word);
  if (YES.has(word) || NO.has(word)) return YES.has(word) === yesMeansOnSale;
  return new Rejection(problem('cell.notYesOrNo', { cell: excerpt(text) }));
}
