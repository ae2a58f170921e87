/** Chooses the texts that an embedding model reads. They are normalised, so that case and script make no difference. */
import { range } from 'es-toolkit';
import { normalise } from '../analysis/normalise';
import type { GoodsText } from '../goods/goods-analyser';
import type { ParsedQuery } from '../query/parsed-query';
import { builtInTaxonomy } from '../taxonomy/taxonomy';

/** Embeddings servers limit a text's tokens, most often to 512. */
const MAX_CHARACTERS = 300;

const tidy = (text: string): string => normalise(text).replace(/\s+/g, ' ').trim();

/** Joins a query's words, which leave out its price and its exclusions. */
export function textOfWords(words: ParsedQuery['words']): string {
  return tidy(
    words
      .flat()
      .map(({ gapBefore, text }) => gapBefore + text)
      .join(''),
  );
}

/** The title, with the brand and the last category where it lacks them. Variants with one title share one text. */
export function goodsTextToEmbed({ title, brand, categories }: GoodsText): string {
  const main = tidy(title);
  const unlessInTitle = (label = ''): string[] => (main.includes(tidy(label)) ? [] : [tidy(label)]);
  const text = [...unlessInTitle(brand), main, ...unlessInTitle(categories.at(-1))].join(' ');
  return Array.from(text).slice(0, MAX_CHARACTERS).join('');
}

/**
 * The keyword without its price and its exclusions, since a model takes "not white" for white. Returns undefined for
 * pinyin, and for a keyword of nothing but codes and model numbers, in which a model sees only similar spellings.
 */
export function keywordTextToEmbed({ words, parts }: ParsedQuery): string | undefined {
  // Many an English word could be read as pinyin, but seldom all of a phrase.
  const inLetters = parts.filter((part) => part.words.flat().some(({ kind }) => kind === 'letters'));
  const isPinyin =
    inLetters.length > 0 &&
    inLetters.every(({ expansions }) => expansions.some(({ kind }) => kind === 'pinyin'));
  const text = textOfWords(words);
  const hasWord = /\p{sc=Han}|(?:^|\s)[\p{L}'-]{3,}(?=[\s,.?!]|$)/u.test(text);
  return hasWord && !isPinyin ? text : undefined;
}

/** Returns this many names from all over the taxonomy in Chinese, and as many in English. */
export function sampleProductNames(count: number): [chinese: string[], english: string[]] {
  const types = [...builtInTaxonomy().types.values()];
  const sample = range(count).flatMap((index) => types[Math.floor((index * types.length) / count)] ?? []);
  return [sample.map(({ chineseLabel }) => tidy(chineseLabel)), sample.map(({ id }) => tidy(id))];
}
