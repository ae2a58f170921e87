import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';
import { chunk } from 'es-toolkit';
import { PhraseTable } from './phrase-table';
import { continuesWord, normalisedKey, splitIntoRuns, tokenise, type Token } from './tokeniser';

/** The tokens of one word: a Chinese word, an English word, or a model name such as `k30`. */
export type Word = Token[];

const jieba = Jieba.withDict(dict);

/** Jieba's HMM for unknown words is off, because it joins unrelated characters as often as related ones. */
export const segmentHan = (han: string): string[] => jieba.cut(han, false);

/** All that a dictionary was given, as plain data that can be sent to another process. */
export interface DictionaryData {
  words: readonly string[];
  ignoredNames: readonly string[];
  productTypes: ReadonlyMap<number, string>;
}

/**
 * Word segmentation: Jieba, with the merchant's custom words on top. A custom word always wins, and adding one changes
 * the segmentation only of texts that contain it. It also holds the merchant's corrections to the taxonomy, since they
 * too change what is indexed. Call its setters only before its first use, because analyses are cached for each dictionary.
 */
export class Dictionary {
  private readonly customWords = new PhraseTable<true>();
  private readonly ignoredNames = new PhraseTable<true>();
  private readonly productTypes = new Map<number, string>();
  private readonly given = { words: [] as string[], ignoredNames: [] as string[] };

  constructor(customWords: readonly string[] = []) {
    for (const word of customWords) this.add(word);
  }

  static fromData({ words, ignoredNames, productTypes }: DictionaryData): Dictionary {
    const dictionary = new Dictionary(words);
    for (const name of ignoredNames) dictionary.ignoreName(name);
    for (const [spuId, typeId] of productTypes) dictionary.setProductType(spuId, typeId);
    return dictionary;
  }

  toData(): DictionaryData {
    return { ...this.given, productTypes: this.productTypes };
  }

  add(word: string): void {
    this.given.words.push(word);
    this.customWords.set(tokenise(word), true);
  }

  /** Switches off a name in the taxonomy. Only texts that contain it as a phrase are affected. */
  ignoreName(name: string): void {
    this.given.ignoredNames.push(name);
    this.ignoredNames.set(tokenise(name), true);
  }

  setProductType(spuId: number, typeId: string): void {
    this.productTypes.set(spuId, typeId);
  }

  isCustomWord(tokens: readonly Token[]): boolean {
    return this.customWords.get(tokens) ?? false;
  }

  isIgnoredName(tokens: readonly Token[]): boolean {
    return this.ignoredNames.get(tokens) ?? false;
  }

  productTypeOf(spuId: number): string | undefined {
    return this.productTypes.get(spuId);
  }

  split(tokens: readonly Token[]): Word[] {
    const words: Word[] = [];
    let pendingStart = 0;
    for (let position = 0; position < tokens.length;) {
      const customLength = this.customWords.findAt(tokens, position)[0]?.length;
      if (customLength) {
        words.push(...splitWithJieba(tokens.slice(pendingStart, position)));
        words.push(tokens.slice(position, position + customLength));
        pendingStart = position + customLength;
      }
      position += customLength ?? 1;
    }
    return [...words, ...splitWithJieba(tokens.slice(pendingStart))];
  }
}

function splitWithJieba(tokens: readonly Token[]): Word[] {
  const words: Word[] = [];
  for (const run of splitIntoRuns(tokens, continuesWord)) {
    if (run[0]?.kind !== 'han') {
      words.push(...splitMeasurements(run));
      continue;
    }
    let start = 0;
    for (const word of segmentHan(normalisedKey(run))) {
      const end = start + Array.from(word).length;
      words.push(run.slice(start, end));
      start = end;
    }
  }
  return words;
}

/** `8g128g` is two measurements, whereas `k30s` is one model name. */
function splitMeasurements(run: Word): Word[] {
  return run[0]?.kind === 'digits' && run.length % 2 === 0 ? chunk(run, 2) : [run];
}
