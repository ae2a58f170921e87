import { Dictionary } from '../analysis/dictionary';
import { PhraseTable, type Found } from '../analysis/phrase-table';
import { toUnits, type Unit } from '../analysis/units';
import { Thesaurus } from './thesaurus';

/** Ways to write a measure after a number. `g` is in two groups, so 克 and GB never meet. */
const MEASURES = new Thesaurus(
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

/** A shop's own words. Only the dictionary affects the index; the rest changes how queries are read. */
export class Lexicon {
  private readonly stopWords = new PhraseTable<true>();

  constructor(
    readonly dictionary: Dictionary = new Dictionary(),
    stopWords: readonly string[] = [],
    private readonly synonyms: Thesaurus = new Thesaurus(),
  ) {
    for (const word of stopWords) this.stopWords.set(toUnits(word), true);
  }

  isStopWord(units: readonly Unit[]): boolean {
    return this.stopWords.get(units) ?? false;
  }

  stopWordsAt(units: readonly Unit[], at: number): Found<true>[] {
    return this.stopWords.startingAt(units, at);
  }

  /** The phrases that start at a unit and have other ways to be written. */
  rewordingsAt(units: readonly Unit[], at: number): Found<Iterable<Unit[]>>[] {
    const number = units[at];
    const measures = number?.kind === 'digits' ? MEASURES.startingAt(units, at + 1) : [];
    return [
      ...this.synonyms.startingAt(units, at),
      ...measures.map(({ length, value }) => ({
        length: length + 1,
        value: Array.from(value, (measure) => [
          number as Unit,
          ...measure.map((unit) => ({ ...unit, spaced: false })),
        ]),
      })),
    ];
  }
}
