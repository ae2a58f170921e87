import { LRUCache } from 'lru-cache';
import type { TextField } from '../matching/plan';
import { analyse, isIndexedAsWord, type Analysis } from './analyse';
import type { Dictionary } from './dictionary';
import { fittedTo } from './fitted-to';
import { normalisedKey, toRuns } from './units';

export interface GoodsText {
  title: string;
  brand: string;
  /** From the first level down. */
  categories: readonly string[];
  attributeValues: readonly string[];
  code: string;
}

export type GoodsTerms = Record<TextField, string[]> & {
  /** Units in order, for phrases. */
  runs: string[][];
};

type TokenList = 'units' | 'pairs' | 'sounds' | 'initials' | 'spellings' | 'endings';

/** Brands, categories and attribute values recur through a catalogue. */
const REMEMBERED_LABELS = 5000;
const labelCaches = new WeakMap<Dictionary, LRUCache<string, Analysis>>();

function analyseLabel(label: string, dictionary: Dictionary): Analysis {
  let cache = labelCaches.get(dictionary);
  if (!cache) {
    cache = new LRUCache({ max: REMEMBERED_LABELS, memoMethod: (text) => analyse(text, dictionary) });
    labelCaches.set(dictionary, cache);
  }
  return cache.memo(label);
}

function termsIn(texts: readonly Analysis[], ...lists: TokenList[]): string[] {
  const terms: string[] = [];
  for (const text of texts) for (const list of lists) for (const { term } of text[list]) terms.push(term);
  return terms;
}

export function analyseGoods(goods: GoodsText, dictionary: Dictionary): GoodsTerms {
  const labels = (texts: readonly string[]): Analysis[] =>
    texts.map((text) => analyseLabel(text, dictionary));
  const title = analyse(goods.title, dictionary);
  const names = labels([goods.brand, ...goods.categories.slice(-1)]);
  const details = [...names, ...labels(goods.attributeValues)];
  const worded = [title, ...details, ...labels(goods.categories.slice(0, -1))];
  const code = analyse(goods.code, dictionary);
  return {
    runs: [...worded, code].flatMap(({ runs }) => runs.map((run) => run.map(({ term }) => term))),
    grams: termsIn([...worded, code], 'units', 'pairs'),
    titleUnits: termsIn([title], 'units'),
    titlePairs: termsIn([title], 'pairs'),
    titleWords: title.words.filter(isIndexedAsWord).map(normalisedKey),
    details: termsIn(details, 'units', 'pairs'),
    names: names.flatMap(namesIn),
    code: code.units.length > 0 ? [normalisedKey(code.units)] : [],
    fittedTo: fittedTo(goods.title, title.words).map(({ term }) => term),
    sounds: termsIn(worded, 'sounds'),
    initials: termsIn(worded, 'initials'),
    spellings: termsIn(worded, 'spellings'),
    endings: termsIn(worded, 'endings'),
  };
}

/** The whole name, and each language's part of one such as 华为（HUAWEI）. */
function namesIn({ units }: Analysis): string[] {
  const parts = toRuns(units, (previous, unit) => (previous.kind === 'han') === (unit.kind === 'han'));
  return units.length > 0 ? [units, ...parts].map(normalisedKey) : [];
}
