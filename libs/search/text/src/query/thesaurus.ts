import { PhraseTable, stemmedKey, type Found } from '../analysis/phrase-table';
import { tokenise, type Token } from '../analysis/units';

export interface SynonymGroup {
  words: readonly string[];
  /** The first word finds the others, and not the reverse. */
  oneWay: boolean;
}

type Group = readonly string[];

/** A phrase points at its groups, whose words are read only when a query has room for them. */
export class SynonymMap {
  private readonly groupsOf = new PhraseTable<Group[]>();

  constructor(groups: readonly SynonymGroup[] = []) {
    for (const group of groups) this.add(group);
  }

  add({ words, oneWay }: SynonymGroup): void {
    for (const word of oneWay ? words.slice(0, 1) : words) {
      const phrase = tokenise(word);
      const groups = this.groupsOf.get(phrase);
      if (groups) groups.push(words);
      else this.groupsOf.set(phrase, [words]);
    }
  }

  /** The phrases that start at a unit, each with its other wordings. */
  startingAt(units: readonly Token[], at: number): Found<Iterable<Token[]>>[] {
    return this.groupsOf
      .startingAt(units, at)
      .map(({ length, value }) => ({ length, value: othersIn(value, units.slice(at, at + length)) }));
  }
}

function* othersIn(groups: readonly Group[], phrase: readonly Token[]): Generator<Token[]> {
  const seen = new Set(['', stemmedKey(phrase)]);
  for (const group of groups) {
    for (const word of group) {
      const other = tokenise(word);
      if (seen.has(stemmedKey(other))) continue;
      seen.add(stemmedKey(other));
      yield other;
    }
  }
}
