import { Dictionary } from '../analysis/dictionary';
import { PhraseTable, type Found } from '../analysis/phrase-table';
import { tokenise, type Token } from '../analysis/units';
import { SynonymMap } from './thesaurus';

/** Ways to write a measure after a number. `g` is in two groups, so 克 and GB never meet. */
const MEASURES = new SynonymMap(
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
    private readonly synonyms: SynonymMap = new SynonymMap(),
  ) {
    for (const word of stopWords) this.stopWords.set(tokenise(word), true);
  }

  isStopWord(units: readonly Token[]): boolean {
    return this.stopWords.get(units) ?? false;
  }

  stopWordsAt(units: readonly Token[], at: number): Found<true>[] {
    return this.stopWords.startingAt(units, at);
  }

  /** The phrases that start at a unit and have other ways to be written. */
  rewordingsAt(units: readonly Token[], at: number): Found<Iterable<Token[]>>[] {
    const number = units[at];
    const measures = number?.kind === 'digits' ? MEASURES.startingAt(units, at + 1) : [];
    return [
      ...this.synonyms.startingAt(units, at),
      ...measures.map(({ length, value }) => ({
        length: length + 1,
        value: Array.from(value, (measure) => [
          number as Token,
          ...measure.map((unit) => ({ ...unit, spaced: false })),
        ]),
      })),
    ];
  }
}
