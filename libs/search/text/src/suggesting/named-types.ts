/** Finds the product types that typed text names, though no title may use that name: 外套 for down jackets. */
import { once } from 'es-toolkit';
import type { Dictionary } from '../analysis/dictionary';
import { normalisedKey, tokenise, type Token } from '../analysis/tokeniser';
import type { ProductType } from '../taxonomy/product-type';
import { builtInTaxonomy, strongTypesOf } from '../taxonomy/taxonomy';
import { PinyinText } from './pinyin-text';

export interface NamedType {
  type: ProductType;
  name: string;
  /** False when only the start of the name has been typed. */
  isComplete: boolean;
}

/** Each type adds a clause to the search for the sample. */
const MAX_TYPES = 8;
/** Fewer letters than this are the start of too many names. */
const MIN_LETTERS = 4;

/** The Chinese names of the types that have subtypes, broadest first, by first character and by first two letters. */
const broadNames = once(() => {
  const byStart = new Map<string, { type: ProductType; name: PinyinText }[]>();
  const taxonomy = builtInTaxonomy();
  const broad = [...taxonomy.types.values()].filter(({ descendantCount }) => descendantCount > 0);
  for (const type of broad.sort((a, b) => b.descendantCount - a.descendantCount)) {
    // The first names are the everyday ones.
    for (const text of type.names.slice(0, 2).filter((each) => /^\p{sc=Han}{2,}$/u.test(each))) {
      const name = new PinyinText(text);
      for (const start of [text.charAt(0), name.pinyinFrom(0).slice(0, 2)])
        byStart.set(start, [...(byStart.get(start) ?? []), { type, name }]);
    }
  }
  return byStart;
});

export function findNamedTypes(tokens: readonly Token[], dictionary: Dictionary): NamedType[] {
  const key = normalisedKey(tokens);
  const exact = strongTypesOf(builtInTaxonomy().findByTokens(tokens)).map((type) => ({
    type,
    name: key,
    isComplete: true,
  }));
  const isLetters = /^[a-z]/.test(key);
  const candidates =
    isLetters && key.length < MIN_LETTERS ? [] : broadNames().get(key.slice(0, isLetters ? 2 : 1));
  const begun = (candidates ?? [])
    .filter(({ name }) => name.matchTextOrPinyin(key, 0) > 0)
    .map(({ type, name }) => ({ type, name: name.text, isComplete: name.spellsOut(key, 0) }))
    .filter(({ type, name, isComplete }) => isComplete || name === type.chineseLabel);
  return [...exact, ...begun]
    .filter(({ name }) => !dictionary.isIgnoredName(tokenise(name)))
    .slice(0, MAX_TYPES);
}
