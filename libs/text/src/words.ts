import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';

let jieba: Jieba | undefined;

const segmenter = (): Jieba => (jieba ??= Jieba.withDict(dict));

/** A run of Han characters as dictionary words, end to end. Guessing at unknown words would join unrelated ones. */
export function toWords(han: string): string[] {
  return segmenter().cut(han, false);
}

/** The same, with the shorter words inside each long one. */
export function toWordsAndParts(han: string): string[] {
  return segmenter().cutForSearch(han, false);
}
