import { normalisedKey, type Token } from '../analysis/tokeniser';
import { allOf, phraseOf } from '../clauses/condition';
import { clausesForWords, WEIGHTS } from '../clauses/scoring-clause';
import type { Lexicon } from '../lexicon/lexicon';
import type { Expansion } from './parsed-query';

/**
 * Expands a whole part of a query, and also any phrase inside it, so that 番茄酱 (tomato sauce) matches 西红柿酱, which has
 * another word for tomato.
 */
export function* expandSynonyms(tokens: readonly Token[], lexicon: Lexicon): Generator<Expansion> {
  for (const position of tokens.keys()) {
    for (const { length, value: synonyms } of lexicon.findSynonymsAt(tokens, position)) {
      const isWholePart = length === tokens.length;
      // One character inside a word is too ambiguous to replace.
      if (!isWholePart && length < 2) continue;
      for (const synonym of synonyms) {
        const replaced = tokens.toSpliced(position, length, ...synonym);
        const words = isWholePart ? lexicon.dictionary.split(replaced) : [replaced];
        // A longer synonym has more clauses, so it is scaled down to keep it from outweighing the typed word.
        const boost = WEIGHTS.synonym * Math.min(1, length / synonym.length);
        yield {
          kind: 'synonym',
          text: words.map(normalisedKey).join(' '),
          condition: allOf(words.map(phraseOf)),
          scoringClauses: clausesForWords(words, boost),
        };
      }
    }
  }
}
