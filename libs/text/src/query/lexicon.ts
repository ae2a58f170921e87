import { uniqBy } from 'es-toolkit';
import { Dictionary } from '../analysis/dictionary';
import { PhraseTable, type Found } from '../analysis/phrase-table';
import { keyOf, toUnits, type Unit } from '../analysis/units';

export interface Synonyms {
  words: readonly string[];
  /** The first word finds the others, and not the reverse. */
  oneWay: boolean;
}

/** Ways to write a measure after a number. `g` is in two groups, so 克 and GB never meet. */
const MEASURES = tableOf(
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

function tableOf(groups: readonly Synonyms[]): PhraseTable<Unit[][]> {
  const table = new PhraseTable<Unit[][]>();
  for (const { words, oneWay } of groups) {
    const phrases = words.map(toUnits).filter(({ length }) => length > 0);
    for (const phrase of oneWay ? phrases.slice(0, 1) : phrases) {
      const others = phrases.filter((other) => other !== phrase);
      table.set(phrase, uniqBy([...(table.get(phrase) ?? []), ...others], keyOf));
    }
  }
  return table;
}

/** A shop's own words. Only the dictionary affects the index; the rest changes how queries are read. */
export class Lexicon {
  private readonly stopWords = new PhraseTable<true>();
  private readonly synonyms: PhraseTable<Unit[][]>;

  constructor(
    readonly dictionary: Dictionary = new Dictionary(),
    stopWords: readonly string[] = [],
    synonyms: readonly Synonyms[] = [],
  ) {
    for (const word of stopWords) this.stopWords.set(toUnits(word), true);
    this.synonyms = tableOf(synonyms);
  }

  isStopWord(units: readonly Unit[]): boolean {
    return this.stopWords.get(units) ?? false;
  }

  stopWordsAt(units: readonly Unit[], at: number): Found<true>[] {
    return this.stopWords.startingAt(units, at);
  }

  /** The phrases that start at a unit and have other ways to be written. */
  rewordingsAt(units: readonly Unit[], at: number): Found<Unit[][]>[] {
    const number = units[at];
    const measures = number?.kind === 'digits' ? MEASURES.startingAt(units, at + 1) : [];
    return [
      ...this.synonyms.startingAt(units, at),
      ...measures.map(({ length, value }) => ({
        length: length + 1,
        value: value.map((measure) => [
          number as Unit,
          ...measure.map((unit) => ({ ...unit, spaced: false })),
        ]),
      })),
    ];
  }
}
