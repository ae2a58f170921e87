import { PhraseTable, stemmedKey, type PhraseMatch } from '../analysis/phrase-table';
import { tokenise, type Token } from '../analysis/tokeniser';

export interface SynonymGroup {
  words: readonly string[];
  /** When true, the first word expands to the others, but they do not expand to anything. */
  oneWay: boolean;
}

/** A phrase that was found in a query, with an iterator over the tokens of its synonyms. */
export type SynonymMatch = PhraseMatch<Iterable<Token[]>>;

/** Maps phrases to their synonyms. Synonyms are tokenised lazily, because a query may have room for only a few. */
export class SynonymMap {
  private readonly groupsByPhrase = new PhraseTable<(readonly string[])[]>();

  constructor(groups: readonly SynonymGroup[] = []) {
    for (const group of groups) this.add(group);
  }

  add({ words, oneWay }: SynonymGroup): void {
    for (const word of oneWay ? words.slice(0, 1) : words) {
      const phrase = tokenise(word);
      const groups = this.groupsByPhrase.get(phrase);
      if (groups) groups.push(words);
      else this.groupsByPhrase.set(phrase, [words]);
    }
  }

  /** Returns the phrases with synonyms that start at the token in this position, longest first. */
  findAt(tokens: readonly Token[], position: number): SynonymMatch[] {
    return this.groupsByPhrase.findAt(tokens, position).map(({ length, value: groups }) => ({
      length,
      value: distinctSynonyms(groups, tokens.slice(position, position + length)),
    }));
  }
}

function* distinctSynonyms(
  groups: readonly (readonly string[])[],
  phrase: readonly Token[],
): Generator<Token[]> {
  const seen = new Set(['', stemmedKey(phrase)]);
  for (const group of groups) {
    for (const word of group) {
      const synonym = tokenise(word);
      const key = stemmedKey(synonym);
      if (seen.has(key)) continue;
      seen.add(key);
      yield synonym;
    }
  }
}
