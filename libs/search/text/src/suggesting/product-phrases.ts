/** Lists the whole things to search for that one product stands for. Nothing else is ever suggested from its text. */
import { LRUCache } from 'lru-cache';
import type { Dictionary } from '../analysis/dictionary';
import { understandGoods, type GoodsText } from '../goods/goods-analyser';
import { ACCESSORY, areInOneLineage, isKindOf, type ProductType } from '../taxonomy/product-type';
import { findBrand } from './find-brand';
import { findModel, type Model } from './find-model';
import { findModifiers } from './find-modifiers';
import { findNouns } from './find-nouns';
import { splitIntoChunks, withoutTrademarks } from './title-chunks';

export type PhraseKind =
  | 'type'
  | 'category'
  | 'guessedType'
  | 'brand'
  | 'brandAndType'
  | 'line'
  | 'model'
  | 'brandAndModel'
  | 'modifierAndType';

export interface Phrase {
  kind: PhraseKind;
  text: string;
  /** The brand or the modifier that the text starts with, when something follows it. */
  qualifier?: string;
  /** Whether shoppers know the model without its brand, as they do iPhone 7. */
  standsAlone?: boolean;
}

export interface ProductPhrases {
  types: ProductType[];
  isAccessory: boolean;
  isChinese: boolean;
  /** The shop's own name for the brand comes first. */
  brandNames: string[];
  phrases: Phrase[];
}

/** Each keystroke samples much the same products as the one before it. */
const MAX_CACHED_PRODUCTS = 3000;
const caches = new WeakMap<Dictionary, LRUCache<string, ProductPhrases>>();

export function phrasesOfProduct(goods: GoodsText, dictionary: Dictionary): ProductPhrases {
  const cache = caches.get(dictionary) ?? new LRUCache<string, ProductPhrases>({ max: MAX_CACHED_PRODUCTS });
  caches.set(dictionary, cache);
  const key = [goods.spuId, goods.title, goods.brand, ...goods.categories].join('\n');
  const product = cache.get(key) ?? describe(goods, dictionary);
  cache.set(key, product);
  return product;
}

function describe(goods: GoodsText, dictionary: Dictionary): ProductPhrases {
  const understood = understandGoods({ ...goods, title: withoutTrademarks(goods.title) }, dictionary);
  const { title, types, mentions } = understood;
  const chunks = splitIntoChunks(title.text);
  const brand = findBrand(goods.brand, title);
  const model = findModel(title, chunks, brand.spans);
  const taken = model ? [...brand.spans, model] : brand.spans;
  const nouns = findNouns(understood, goods.categories.at(-1) ?? '', chunks, taken);
  const isAccessory = types.some((type) => isKindOf(type, ACCESSORY));
  const ownNames = mentions.filter(({ type }) => types.some((own) => areInOneLineage(own, type)));

  const alone = (kind: PhraseKind, texts: readonly string[]): Phrase[] =>
    texts.map((text) => ({ kind, text }));
  const withNoun = (kind: PhraseKind, qualifiers: readonly string[]): Phrase[] =>
    qualifiers.flatMap((qualifier) => {
      const noun = nouns.main;
      if (!noun || sharesWord(qualifier, noun)) return [];
      // A compound that the title itself writes, such as 无线耳机, needs no space.
      const isCompound = kind === 'modifierAndType' && goods.title.includes(qualifier + noun);
      return { kind, qualifier, text: isCompound ? qualifier + noun : `${qualifier} ${noun}` };
    });
  return {
    types,
    isAccessory,
    isChinese: chunks.some(({ isHan }) => isHan),
    brandNames: brand.names,
    phrases: [
      ...alone('type', nouns.names),
      // A department is offered only for want of a type.
      ...alone(
        'category',
        types.length > 0 && goods.categories[0] === goods.categories.at(-1) ? [] : nouns.categories,
      ),
      ...alone('guessedType', nouns.guesses),
      ...alone('brand', brand.names),
      ...withNoun('brandAndType', brand.names),
      ...(model ? phrasesOfModel(model, brand.names, isAccessory ? nouns.main : undefined) : []),
      ...withNoun(
        'modifierAndType',
        findModifiers(title, chunks, [...taken, ...ownNames.map(({ tag }) => tag)]),
      ),
    ],
  };
}

function sharesWord(one: string, other: string): boolean {
  const [first, second] = [one.toLowerCase(), other.toLowerCase()];
  if (/\p{sc=Han}/u.test(first + second)) return first.includes(second) || second.includes(first);
  return first.split(' ').some((word) => second.split(' ').includes(word));
}

/** @param accessory the noun of an accessory, whose title names the model that it fits rather than its own */
function phrasesOfModel(
  { name, maker, line }: Model,
  brandNames: readonly string[],
  accessory?: string,
): Phrase[] {
  // The watch of "Apple Watch" and of "watch band" is written once.
  const nameWords = name.toLowerCase().split(' ');
  const text = [name, ...(accessory?.split(' ') ?? []).filter((word) => !nameWords.includes(word))].join(' ');
  const isOwnBrand = maker
    ? brandNames.some((own) => own.toLowerCase() === maker.toLowerCase())
    : !accessory && !line;
  const makers = isOwnBrand ? brandNames : maker ? [maker] : [];
  const standsAlone = line !== undefined;
  const phrases = makers.map((qualifier): Phrase => {
    // A short number is written straight after a Chinese brand, as in 荣耀9.
    const space = /^\d{1,2}[a-z]?\b/i.test(name) && /\p{sc=Han}$/u.test(qualifier) ? '' : ' ';
    return { kind: 'brandAndModel', qualifier, text: qualifier + space + text, standsAlone };
  });
  if (!/^\d/.test(name)) phrases.push({ kind: 'model', text, standsAlone });
  if (line && !accessory) phrases.push({ kind: 'line', text: line });
  if (maker && !isOwnBrand && !accessory) phrases.push({ kind: 'brand', text: maker });
  return phrases;
}
