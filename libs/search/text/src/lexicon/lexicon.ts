import { Dictionary } from '../analysis/dictionary';
import { PhraseTable, type PhraseMatch } from '../analysis/phrase-table';
import { tokenise, type Token } from '../analysis/tokeniser';
import { SynonymMap, type SynonymMatch } from './synonym-map';

/**
 * Built-in synonyms that apply only after a number. `g` is in two separate groups, so that 克 (gram) never expands to
 * GB.
 */
const UNITS_OF_MEASURE = new SynonymMap(
  [
    ['g', 'gb'],
    ['t', 'tb'],
    ['g', '克'],
    ['kg', '千克', '公斤'],
    ['ml', '毫升'],
    ['l', '升'],
    ['mm', '毫米'],
    ['cm', '厘米', '公分'],
    ['m', '米'],
    ['英寸', '寸', '吋', 'inch', 'in'],
    ['w', '瓦', 'watt'],
    ['v', '伏', 'volt'],
    ['mah', '毫安', '毫安时'],
    ['oz', 'ounce'],
    ['lb', 'lbs', 'pound'],
    ['ft', 'foot', 'feet'],
  ].map((words) => ({ words, oneWay: false })),
);

/** A shop's dictionary, stop words and synonyms. Only the dictionary affects indexing; the rest apply at query time. */
export class Lexicon {
  private readonly stopWords = new PhraseTable<true>();

  constructor(
    readonly dictionary: Dictionary = new Dictionary(),
    stopWords: readonly string[] = [],
    private readonly synonyms: SynonymMap = new SynonymMap(),
  ) {
    for (const word of stopWords) this.stopWords.set(tokenise(word), true);
  }

  isStopWord(tokens: readonly Token[]): boolean {
    return this.stopWords.get(tokens) ?? false;
  }

  findStopWordsAt(tokens: readonly Token[], position: number): PhraseMatch<true>[] {
    return this.stopWords.findAt(tokens, position);
  }

  /** Returns the phrases that start at this position and have synonyms: the shop's own, then units of measure. */
  findSynonymsAt(tokens: readonly Token[], position: number): SynonymMatch[] {
    return [...this.synonyms.findAt(tokens, position), ...findMeasurementsAt(tokens, position)];
  }
}

/** Matches a number with its unit, such as `500g`, whose synonyms are the same number with each equivalent unit. */
function findMeasurementsAt(tokens: readonly Token[], position: number): SynonymMatch[] {
  const number = tokens[position];
  if (number?.kind !== 'digits') return [];
  return UNITS_OF_MEASURE.findAt(tokens, position + 1).map(({ length, value: units }) => ({
    length: length + 1,
    value: Array.from(units, (unit) => [number, ...unit.map((token) => ({ ...token, hasGapBefore: false }))]),
  }));
}
