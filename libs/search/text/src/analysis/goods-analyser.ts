/** Turns the text of one SKU into the terms of each text field of the index. */
import { LRUCache } from 'lru-cache';
import { analyse, isIndexedAsWord, type Analysis } from './analyser';
import { findCompatibleProduct } from './compatibility';
import type { Dictionary } from './dictionary';
import { normalisedKey, splitIntoRuns } from './tokeniser';

/** The text fields of the index. Their names are stored in the index and shown by the explain route. */
export type TextField =
  /** Tokens and bigrams from all of the text. */
  | 'grams'
  /** The title's tokens. */
  | 'titleUnits'
  /** The title's bigrams. */
  | 'titlePairs'
  /** The title's Chinese words and model names. */
  | 'titleWords'
  /** Tokens and bigrams of the brand, the leaf category and the attribute values. */
  | 'details'
  /** The brand and the leaf category, each as one keyword. */
  | 'names'
  /** The SKU's code, as one keyword. */
  | 'code'
  /** The tokens of the product that an accessory is for. */
  | 'fittedTo'
  /** Pinyin syllables and their bigrams. */
  | 'sounds'
  /** The pinyin initials of words. */
  | 'initials'
  /** Unstemmed words of letters. */
  | 'spellings'
  /** The suffixes of those words. */
  | 'endings';

export interface GoodsText {
  title: string;
  brand: string;
  /** The category path, from the top level to the leaf. */
  categories: readonly string[];
  attributeValues: readonly string[];
  code: string;
}

export type GoodsTerms = Record<TextField, string[]> & {
  /** The terms of each run of tokens, in order, for phrase queries. */
  runs: string[][];
};

type TermList = 'tokens' | 'bigrams' | 'pinyin' | 'initials' | 'spellings' | 'suffixes';

/** Labels (brands, categories and attribute values) recur throughout a catalogue, so their analyses are cached. */
const MAX_CACHED_LABELS = 5000;
const labelCaches = new WeakMap<Dictionary, LRUCache<string, Analysis>>();

export function analyseGoods(goods: GoodsText, dictionary: Dictionary): GoodsTerms {
  const analyseLabels = (labels: readonly string[]): Analysis[] =>
    labels.map((label) => analyseLabel(label, dictionary));
  const title = analyse(goods.title, dictionary);
  const names = analyseLabels([goods.brand, ...goods.categories.slice(-1)]);
  const details = [...names, ...analyseLabels(goods.attributeValues)];
  const allButCode = [title, ...details, ...analyseLabels(goods.categories.slice(0, -1))];
  const code = analyse(goods.code, dictionary);
  return {
    runs: [...allButCode, code].flatMap(({ runs }) => runs.map((run) => run.map(({ term }) => term))),
    grams: collectTerms([...allButCode, code], 'tokens', 'bigrams'),
    titleUnits: collectTerms([title], 'tokens'),
    titlePairs: collectTerms([title], 'bigrams'),
    titleWords: title.words.filter(isIndexedAsWord).map(normalisedKey),
    details: collectTerms(details, 'tokens', 'bigrams'),
    names: names.flatMap(nameKeywords),
    code: code.tokens.length > 0 ? [normalisedKey(code.tokens)] : [],
    fittedTo: findCompatibleProduct(goods.title, title.words).map(({ term }) => term),
    sounds: collectTerms(allButCode, 'pinyin'),
    initials: collectTerms(allButCode, 'initials'),
    spellings: collectTerms(allButCode, 'spellings'),
    endings: collectTerms(allButCode, 'suffixes'),
  };
}

function analyseLabel(label: string, dictionary: Dictionary): Analysis {
  let cache = labelCaches.get(dictionary);
  if (!cache) {
    cache = new LRUCache({ max: MAX_CACHED_LABELS, memoMethod: (text) => analyse(text, dictionary) });
    labelCaches.set(dictionary, cache);
  }
  return cache.memo(label);
}

function collectTerms(analyses: readonly Analysis[], ...lists: TermList[]): string[] {
  const terms: string[] = [];
  for (const analysis of analyses) {
    for (const list of lists) {
      for (const { term } of analysis[list]) terms.push(term);
    }
  }
  return terms;
}

/** Returns the whole name, and each script's part of a bilingual name such as 华为（HUAWEI）. */
function nameKeywords({ tokens }: Analysis): string[] {
  const parts = splitIntoRuns(
    tokens,
    (previous, token) => (previous.kind === 'han') === (token.kind === 'han'),
  );
  return tokens.length > 0 ? [tokens, ...parts].map(normalisedKey) : [];
}
