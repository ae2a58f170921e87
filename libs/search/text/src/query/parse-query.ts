import type { Word } from '../analysis/dictionary';
import { normalisedKey, tokenise, type Token } from '../analysis/tokeniser';
import { allOf, phraseOf } from '../clauses/condition';
import type { Lexicon } from '../lexicon/lexicon';
import { expandCompounds } from './expand-compounds';
import { expandSynonyms } from './expand-synonyms';
import { limitExpansions, type LazyQueryPart } from './limit-expansions';
import type { Expansion, ParsedQuery } from './parsed-query';

/** A keyword has at most 200 characters, so it has more tokens only if its symbols normalise to whole phrases. */
const MAX_TOKENS = 200;

/** Splits a keyword into parts, removes its stop words, and expands each part with synonyms and compounds. */
export function parseQuery(keyword: string, lexicon: Lexicon): ParsedQuery {
  const tokens = tokenise(keyword).slice(0, MAX_TOKENS);
  const words = lexicon.dictionary.split(tokens);
  const parts = splitIntoParts(tokens, words, lexicon);
  const isStopWord = (part: LazyQueryPart): boolean => lexicon.isStopWord(part.words.flat());
  // A query that has nothing but stop words searches for them.
  const removed = parts.every(isStopWord) ? [] : parts.filter(isStopWord);
  return {
    tokens,
    words,
    stopWords: removed.flatMap((part) => part.words),
    parts: limitExpansions(parts.filter((part) => !removed.includes(part))),
  };
}

function splitIntoParts(tokens: readonly Token[], words: readonly Word[], lexicon: Lexicon): LazyQueryPart[] {
  const parts: LazyQueryPart[] = [];
  let wordIndex = 0;
  let start = 0;
  while (wordIndex < words.length) {
    const partWords = wordsOfNextPart(tokens, start, words.slice(wordIndex), lexicon);
    const end = start + partWords.flat().length;
    parts.push({
      words: partWords,
      expansions: expandPart(partWords, tokens[start - 1], tokens[end], lexicon),
    });
    wordIndex += partWords.length;
    start = end;
  }
  return parts;
}

/** Returns the longest sequence of whole words that has a synonym or is a stop word, or else just the next word. */
function wordsOfNextPart(
  tokens: readonly Token[],
  start: number,
  words: readonly Word[],
  lexicon: Lexicon,
): Word[] {
  const phrases = [...lexicon.findSynonymsAt(tokens, start), ...lexicon.findStopWordsAt(tokens, start)];
  for (const phrase of phrases.sort((a, b) => b.length - a.length)) {
    let tokenCount = 0;
    for (const [index, word] of words.entries()) {
      tokenCount += word.length;
      if (tokenCount === phrase.length) return words.slice(0, index + 1);
      if (tokenCount > phrase.length) break;
    }
  }
  return words.slice(0, 1);
}

function* expandPart(
  words: readonly Word[],
  previous: Token | undefined,
  next: Token | undefined,
  lexicon: Lexicon,
): Generator<Expansion> {
  yield {
    kind: 'written',
    text: words.map(normalisedKey).join(' '),
    condition: allOf(words.map(phraseOf)),
    scoringClauses: [],
  };
  yield* expandSynonyms(words.flat(), lexicon);
  yield* expandCompounds(words.flat(), previous, next);
}
