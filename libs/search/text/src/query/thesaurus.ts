import { PhraseTable, stemmedKey, type Found } from '../analysis/phrase-table';
import { toUnits, type Unit } from '../analysis/units';

export interface Synonyms {
  words: readonly string[];
  /** The first word finds the others, and not the reverse. */
  oneWay: boolean;
}

type Group = readonly string[];

/** A phrase points at its groups, whose words are read only when a query has room for them. */
export class Thesaurus {
  private readonly groupsOf = new PhraseTable<Group[]>();

  constructor(groups: readonly Synonyms[] = []) {
    for (const group of groups) this.add(group);
  }

  add({ words, oneWay }: Synonyms): void {
    for (const word of oneWay ? words.slice(0, 1) : words) {
      const phrase = toUnits(word);
      const groups = this.groupsOf.get(phrase);
      if (groups) groups.push(words);
      else this.groupsOf.set(phrase, [words]);
    }
  }

  /** The phrases that start at a unit, each with its other wordings. */
  startingAt(units: readonly Unit[], at: number): Found<Iterable<Unit[]>>[] {
    return this.groupsOf
      .startingAt(units, at)
      .map(({ length, value }) => ({ length, value: othersIn(value, units.slice(at, at + length)) }));
  }
}

function* othersIn(groups: readonly Group[], phrase: readonly Unit[]): Generator<Unit[]> {
  const seen = new Set(['', stemmedKey(phrase)]);
  for (const group of groups) {
    for (const word of group) {
      const other = toUnits(word);
      if (seen.has(stemmedKey(other))) continue;
      seen.add(stemmedKey(other));
      yield other;
    }
  }
}
