import { memoize, once } from 'es-toolkit';
import { plural } from 'pluralize';
import { tokenTexts, type Token } from '../analysis/tokeniser';
import { AUDIENCES } from './data/audiences';
import { BRANDS } from './data/brands';
import { COLOURS } from './data/colours';
import { DEPARTMENTS } from './data/departments';
import { FEATURES } from './data/features';
import { parseDataFile, parseNames, type Name, type NameKind } from './parse-names';
import { parseTypes } from './parse-types';
import type { ProductType } from './product-type';

/** A brand, a colour family or an audience. */
export interface Entry {
  /** Its English label. */
  id: string;
  chineseLabel: string;
}

/** All that one name can mean. 苹果 is both a product type and a brand, and a decoy means nothing. */
export interface Meanings {
  types: { type: ProductType; kind: NameKind }[];
  brand?: Entry & { isWeak: boolean };
  /** A shade, such as navy, belongs to these families but is no name for a whole family. */
  colour?: { families: Entry[]; isShade: boolean; isWeak: boolean };
  audience?: Entry & { isWeak: boolean };
}

/** A decoy, such as 世界杯, is listed only to hide the name inside it. */
export function isDecoy({ types, brand, colour, audience }: Meanings): boolean {
  return types.length === 0 && !(brand ?? colour ?? audience);
}

/** Returns the types for which the name is a strong one, as `NameKind` defines that. */
export function strongTypesOf(meanings: Meanings | undefined): ProductType[] {
  return meanings?.types.filter(({ kind }) => kind === 'strong').map(({ type }) => type) ?? [];
}

export interface NameMatch {
  /** The number of tokens in the name. */
  length: number;
  meanings: Meanings;
}

/** Two words that are shorter than this are not read as one name, so that "to y" is no toy. */
const MIN_JOINED_LENGTH = 3;

const MAX_TYPES_OF_HEAD_NOUN = 2;

const joinTokens = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join('');
const keyOf = (name: string): string => tokenTexts(name).join('');

/** The built-in names of product types, brands, colours and audiences, in Chinese and English. */
export class Taxonomy {
  readonly types = new Map<string, ProductType>();
  /** Keyed by the name without its spaces, so that "ear buds" finds "earbuds". */
  private readonly meanings = new Map<string, Meanings>();
  /** The leading tokens of every name, which tell a lookup when to stop reading. */
  private readonly prefixes = new Set<string>();
  /** The English names of several words. */
  private readonly compoundNames: string[];
  private readonly featureNames = new Map<string, string[]>();

  constructor() {
    const departments = DEPARTMENTS.map(parseDataFile);
    const colours = parseDataFile(COLOURS);
    const audiences = parseDataFile(AUDIENCES);
    this.addTypes(parseTypes(departments));
    this.compoundNames = [...this.types.values()].flatMap(({ names }) =>
      names.filter((name) => name.includes(' ')),
    );
    for (const { cells } of parseDataFile(BRANDS).rows) this.addEntry('brand', cells);
    for (const { cells } of audiences.rows) this.addEntry('audience', cells);
    for (const { cells } of colours.rows) this.addColourFamily(cells);
    for (const { decoys } of [...departments, colours, audiences])
      for (const { text } of decoys) this.meaningsOf(text);
    for (const { cells } of parseDataFile(FEATURES).rows) {
      const names = parseNames(cells[0], cells[1]).map(({ text }) => text);
      for (const name of names) this.featureNames.set(keyOf(name), names);
    }
  }

  find(name: string): Meanings | undefined {
    return this.meanings.get(keyOf(name));
  }

  findByTokens(tokens: readonly Token[]): Meanings | undefined {
    return this.meanings.get(joinTokens(tokens));
  }

  /**
   * Returns the names that start at the token in this position, shortest first.
   * @param continues whether a name may go on to the token in a position
   */
  findAt(tokens: readonly Token[], position: number, continues: (position: number) => boolean): NameMatch[] {
    const matches: NameMatch[] = [];
    let key = '';
    for (let index = position; index < tokens.length; index += 1) {
      key += (tokens[index] as Token).text;
      const meanings = this.meanings.get(key);
      if (meanings) matches.push({ length: index - position + 1, meanings });
      const mayJoin = index === position && isLongWord(tokens[index]) && isLongWord(tokens[index + 1]);
      if (!(mayJoin || this.prefixes.has(key)) || !continues(index + 1)) break;
    }
    return matches;
  }

  /** Returns the English names of types that go on from these words, as "phone charger" does from `phone ch`. */
  findLongerNames(typed: string): string[] {
    return this.compoundNames.filter((name) => name.startsWith(typed));
  }

  /** Returns all the names of an ingredient or a part whose absence sellers advertise, such as sugar. */
  findFeature(key: string): string[] | undefined {
    return this.featureNames.get(key) ?? this.featureNames.get(key.replace(/s$/, ''));
  }

  private addTypes(definitions: readonly { type: ProductType; names: Name[] }[]): void {
    const plurals: { name: string; type: ProductType; kind: NameKind }[] = [];
    for (const { type, names } of definitions) {
      this.types.set(type.id, type);
      for (const { text, kind, isEnglish } of names) {
        this.addTypeName(text, type, kind);
        if (isEnglish) plurals.push({ name: pluralOf(text), type, kind });
      }
    }
    for (const [noun, types] of this.findHeadNouns(definitions)) {
      for (const type of types) {
        this.addTypeName(noun, type, 'weak');
        plurals.push({ name: pluralOf(noun), type, kind: 'weak' });
      }
    }
    // A plural that is a name in its own right keeps that meaning: glasses are first of all spectacles.
    const isTaken = plurals.map(({ name }) => Boolean(this.find(name)));
    plurals.forEach(({ name, type, kind }, index) =>
      this.addTypeName(name, type, isTaken[index] && kind === 'strong' ? 'weak' : kind),
    );
  }

  /** A bicycle shop says just "saddle". So the last word of a part's name is a weak name too, if few types end in it. */
  private findHeadNouns(
    definitions: readonly { type: ProductType; names: Name[] }[],
  ): [string, Set<ProductType>][] {
    const typesByNoun = new Map<string, Set<ProductType>>();
    for (const { type, names } of definitions) {
      for (const { text, kind } of names) {
        const noun = kind === 'strong' ? / ([a-z]{4,})$/.exec(text)?.[1] : undefined;
        if (noun && !this.meanings.has(noun))
          typesByNoun.set(noun, (typesByNoun.get(noun) ?? new Set()).add(type));
      }
    }
    const isForAnother = (types: Set<ProductType>): boolean =>
      [...types].some(({ hosts }) => hosts.length > 0);
    return [...typesByNoun].filter(
      ([, types]) => types.size <= MAX_TYPES_OF_HEAD_NOUN && isForAnother(types),
    );
  }

  private addTypeName(name: string, type: ProductType, kind: NameKind): void {
    const { types } = this.meaningsOf(name);
    if (!types.some((known) => known.type === type)) types.push({ type, kind });
  }

  private addEntry(meaning: 'brand' | 'audience', [chinese, english]: string[]): void {
    const names = parseNames(chinese, english);
    for (const { text, kind } of names)
      this.meaningsOf(text)[meaning] ??= { ...entryOf(names), isWeak: kind === 'weak' };
  }

  private addColourFamily([chinese, english, chineseShades, englishShades]: string[]): void {
    const familyNames = parseNames(chinese, english);
    const family = entryOf(familyNames);
    const add = (name: string, isShade: boolean, isWeak: boolean): void => {
      const meanings = this.meaningsOf(name);
      meanings.colour ??= { families: [], isShade, isWeak };
      if (!meanings.colour.families.includes(family)) meanings.colour.families.push(family);
    };
    for (const { text, kind } of familyNames) add(text, false, kind === 'weak');
    for (const { text, kind, isEnglish } of parseNames(chineseShades, englishShades)) {
      add(text, true, kind === 'weak');
      if (!isEnglish && !text.endsWith('色')) add(`${text}色`, true, false);
    }
  }

  private meaningsOf(name: string): Meanings {
    let key = '';
    for (const text of tokenTexts(name)) {
      this.prefixes.add(key);
      key += text;
    }
    const meanings = this.meanings.get(key) ?? { types: [] };
    this.meanings.set(key, meanings);
    return meanings;
  }
}

/** The data that decides what is indexed. A change to it needs a new schema version. */
export const INDEXED_TAXONOMY_DATA = [...DEPARTMENTS, BRANDS, COLOURS, AUDIENCES];

/** It is built on first use, because the commands that only search tables never need it. */
export const builtInTaxonomy = once(() => new Taxonomy());

function entryOf(names: readonly Name[]): Entry {
  return { id: names.find(({ isEnglish }) => isEnglish)?.text ?? '', chineseLabel: names[0]?.text ?? '' };
}

/** Shops also write the plural of nouns that grammar calls uncountable, as in "teas" and "softwares". */
const pluralOfWord = memoize((word: string): string => {
  const inflected = plural(word);
  return inflected === word && !word.endsWith('s') ? `${word}s` : inflected;
});

function pluralOf(name: string): string {
  return name.replace(/[a-z]+$/, (word) => pluralOfWord(word));
}

function isLongWord(token: Token | undefined): boolean {
  return token?.kind === 'letters' && token.text.length >= MIN_JOINED_LENGTH;
}
