/** Turns the text of one SKU into the terms of each text field of the index. */
import { LRUCache } from 'lru-cache';
import { analyse, isIndexedAsWord, type Analysis, type TermSpan } from '../analysis/analyser';
import { Dictionary } from '../analysis/dictionary';
import { normalisedKey, splitIntoRuns, tokenise, wholeNameTerm } from '../analysis/tokeniser';
import { tagText, type TaggedText } from '../tagging/tag-text';
import { TokenText } from '../tagging/token-text';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import { isSpecificCategory } from './category-types';
import { classifyGoods, type Classification } from './classify-goods';
import { findCompatibleProduct } from './compatibility';
import { conceptsOf, type TaggedGoods } from './goods-concepts';

/** The text fields of the index. Their names are stored in the index and shown by the explain route. */
export type TextField =
  /** Tokens and bigrams from all of the text but the departments, which are there only as whole names. */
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
  /** The SKU's code and its barcode, each as one keyword. */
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
  | 'endings'
  /** Product types, brands, colours, audiences and measures, as `taxonomy/concepts.ts` writes them. */
  | 'concepts';

export interface GoodsText {
  spuId: number;
  title: string;
  brand: string;
  /** The category path, from the top level to the leaf. */
  categories: readonly string[];
  attributes: readonly { name: string; value: string }[];
  codes: readonly string[];
}

export type GoodsTerms = Record<TextField, string[]> & {
  /** The terms of each run of tokens, in order, for phrase queries. */
  runs: string[][];
};

type TermList = 'tokens' | 'bigrams' | 'pinyin' | 'initials' | 'spellings' | 'suffixes';

type TaggedAnalysis = Analysis & { tagged: TaggedText };

/** Labels (brands, categories and attribute values) recur throughout a catalogue, so their analyses are cached. */
const MAX_CACHED_LABELS = 5000;
const PLAIN_DICTIONARY = new Dictionary();
const labelCaches = new WeakMap<Dictionary, LRUCache<string, TaggedAnalysis>>();

export function analyseGoods(goods: GoodsText, dictionary: Dictionary): GoodsTerms {
  const title = analyseAndTag(goods.title, dictionary);
  const brand = analyseLabel(goods.brand, dictionary);
  const { departments, leaves } = analyseCategories(goods, dictionary);
  const attributes = goods.attributes.map(({ name, value }) => ({
    name,
    value: analyseLabel(value, dictionary),
  }));
  const names = [brand, ...leaves];
  const details = [...names, ...attributes.map(({ value }) => value)];
  const allButCodes = [title, ...details];
  const codes = goods.codes.map((code) => analyse(code, dictionary));
  const tagged: TaggedGoods = {
    title: title.tagged,
    brand: brand.tagged,
    categories: [...departments, ...leaves].map((category) => category.tagged),
    attributes: attributes.map(({ name, value }) => ({ name, value: value.tagged })),
  };
  return {
    runs: [...allButCodes, ...codes].flatMap(({ runs }) => runs.map((run) => run.map(({ term }) => term))),
    grams: [
      ...collectTerms([...allButCodes, ...codes], 'tokens', 'bigrams'),
      ...departments.map(({ tokens }) => wholeNameTerm(tokens)),
    ],
    titleUnits: collectTerms([title], 'tokens'),
    titlePairs: collectTerms([title], 'bigrams'),
    titleWords: title.words.filter(isIndexedAsWord).map(normalisedKey),
    details: collectTerms(details, 'tokens', 'bigrams'),
    names: names.flatMap(nameKeywords),
    code: codes.filter(({ tokens }) => tokens.length > 0).map(({ tokens }) => normalisedKey(tokens)),
    fittedTo: findCompatibleProduct(goods.title, title.words).map(({ term }) => term),
    sounds: [...collectTerms(allButCodes, 'pinyin'), ...departments.flatMap(wholeNameInPinyin)],
    initials: collectTerms(allButCodes, 'initials'),
    spellings: collectTerms(allButCodes, 'spellings'),
    endings: collectTerms(allButCodes, 'suffixes'),
    concepts: conceptsOf(tagged, classify(goods.spuId, tagged, dictionary)),
  };
}

/** Returns the goods' product types and their tagged title, without the rest of the analysis. */
export function understandGoods(
  goods: GoodsText,
  dictionary: Dictionary,
): Classification & { title: TaggedText } {
  const tokens = tokenise(goods.title);
  const title = tagText(new TokenText(goods.title, tokens), dictionary.split(tokens), dictionary);
  const brand = analyseLabel(goods.brand, dictionary).tagged;
  const { departments, leaves } = analyseCategories(goods, dictionary);
  const categories = [...departments, ...leaves].map(({ tagged }) => tagged);
  return { ...classify(goods.spuId, { title, brand, categories }, dictionary), title };
}

/** The staff's correction wins, unless a later release has removed its type. */
function classify(
  spuId: number,
  { title, brand, categories }: Omit<TaggedGoods, 'attributes'>,
  dictionary: Dictionary,
): Classification {
  const found = classifyGoods(title, categories, normalisedKey(brand.text.tokens));
  const corrected = builtInTaxonomy().types.get(dictionary.productTypeOf(spuId) ?? '');
  return corrected
    ? { types: [corrected], possibleTypes: [], mentions: found.mentions, isCertain: true }
    : found;
}

/** Returns the keys by which a query can name a shop's brand, and the built-in brands that it is. */
export function describeBrand(name: string, dictionary: Dictionary): { keys: string[]; ids: string[] } {
  const analysis = analyseLabel(name, dictionary);
  return {
    keys: nameKeywords(analysis),
    ids: analysis.tagged.names.flatMap(({ meanings }) => meanings.brand?.id ?? []),
  };
}

/**
 * The upper levels are departments. So is a leaf that only repeats the top level, unless it names one kind of product.
 * Departments are analysed without the merchant's dictionary: no phrase query finds goods by them, so a change to the
 * dictionary could not find the goods to reindex.
 */
function analyseCategories(
  { categories }: GoodsText,
  dictionary: Dictionary,
): Record<'departments' | 'leaves', TaggedAnalysis[]> {
  const levels = categories
    .map((name) => analyseLabel(name, PLAIN_DICTIONARY))
    .filter(({ tokens }) => tokens.length > 0);
  const last = levels.at(-1);
  if (!last || (last === levels[0] && !isSpecificCategory(last.tagged)))
    return { departments: levels, leaves: [] };
  return { departments: levels.slice(0, -1), leaves: [analyseLabel(last.tagged.text.original, dictionary)] };
}

function wholeNameInPinyin({ tokens, pinyin }: Analysis): string[] {
  const isWhole = ({ start, end }: TermSpan): boolean =>
    start === tokens[0]?.start && end === tokens.at(-1)?.end;
  return pinyin.filter(isWhole).map(({ term }) => term);
}

function analyseAndTag(text: string, dictionary: Dictionary): TaggedAnalysis {
  const analysis = analyse(text, dictionary);
  return Object.assign(analysis, {
    tagged: tagText(new TokenText(text, analysis.tokens), analysis.words, dictionary),
  });
}

function analyseLabel(label: string, dictionary: Dictionary): TaggedAnalysis {
  let cache = labelCaches.get(dictionary);
  if (!cache) {
    cache = new LRUCache({ max: MAX_CACHED_LABELS, memoMethod: (text) => analyseAndTag(text, dictionary) });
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
