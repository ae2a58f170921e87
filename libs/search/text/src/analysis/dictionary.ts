import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';
import { chunk } from 'es-toolkit';
import { PhraseTable } from './phrase-table';
import { normalisedKey, tokenise, toRuns, touches, type Token } from './units';

/** Units that belong together: a Chinese word, an English one, or a model such as `k30`. */
export type Word = Token[];

const jieba = Jieba.withDict(dict);

/** With no guessing at unknown words, which joins unrelated characters as often as not. */
export const cutHan = (han: string): string[] => jieba.cut(han, false);

/** Splits text into words. A merchant's word always wins, and changes no text that does not hold it. */
export class Dictionary {
  private readonly added = new PhraseTable<true>();

  constructor(addedWords: readonly string[] = []) {
    for (const word of addedWords) this.add(word);
  }

  /** Only before the first use: analyses are remembered by dictionary. */
  add(word: string): void {
    this.added.set(tokenise(word), true);
  }

  split(units: readonly Token[]): Word[] {
    const words: Word[] = [];
    let unsplitFrom = 0;
    for (let at = 0; at < units.length;) {
      const length = this.added.startingAt(units, at)[0]?.length;
      if (length) {
        words.push(...splitByJieba(units.slice(unsplitFrom, at)), units.slice(at, at + length));
        unsplitFrom = at + length;
      }
      at += length ?? 1;
    }
    return [...words, ...splitByJieba(units.slice(unsplitFrom))];
  }
}

function splitByJieba(units: readonly Token[]): Word[] {
  const words: Word[] = [];
  for (const run of toRuns(units, touches)) {
    if (run[0]?.kind !== 'han') {
      words.push(...splitMeasures(run));
      continue;
    }
    let at = 0;
    for (const word of cutHan(normalisedKey(run))) words.push(run.slice(at, (at += Array.from(word).length)));
  }
  return words;
}

/** `8g128g` is two measures, where `k30s` is one model. */
function splitMeasures(run: Word): Word[] {
  return run[0]?.kind === 'digits' && run.length % 2 === 0 ? chunk(run, 2) : [run];
}
