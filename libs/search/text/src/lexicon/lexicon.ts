import { Dictionary } from '../analysis/dictionary';
import { PhraseTable } from '../analysis/phrase-table';
import { tokenise, type Token } from '../analysis/tokeniser';
import { SynonymMap, type SynonymMatch } from './synonym-map';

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

  /** Returns the end of each phrase that starts at this position, and that has synonyms or is a stop word. */
  findPhraseEnds(tokens: readonly Token[], position: number): number[] {
    const phrases = [...this.synonyms.findAt(tokens, position), ...this.stopWords.findAt(tokens, position)];
    return phrases.map(({ length }) => position + length);
  }

  /** Returns the phrases that start at this position and have synonyms. */
  findSynonymsAt(tokens: readonly Token[], position: number): SynonymMatch[] {
    return this.synonyms.findAt(tokens, position);
  }
}
