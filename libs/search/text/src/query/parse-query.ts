import type { Word } from '../analysis/dictionary';
import { normalisedKey, tokenise, type Token } from '../analysis/tokeniser';
import { allOf, phraseOf, phrasesOf } from '../clauses/condition';
import type { Lexicon } from '../lexicon/lexicon';
import { findSignedNames, type SignedName } from '../tagging/find-signed-names';
import { contains, TokenText, type Span } from '../tagging/token-text';
import { understandQuery, type UnderstandingOptions } from '../understanding/understand-query';
import type { Understanding, UnderstoodPhrase } from '../understanding/understanding';
import { expandCompounds } from './expand-compounds';
import { expandSigns } from './expand-signs';
import { expandSynonyms } from './expand-synonyms';
import { limitExpansions, type LazyQueryPart } from './limit-expansions';
import type { Expansion, ParsedQuery } from './parsed-query';

/** A keyword has at most 200 characters, so it has more tokens only if its symbols normalise to whole phrases. */
const MAX_TOKENS = 200;

type Part = Span & { words: Word[]; phrase?: UnderstoodPhrase };

/**
 * Splits a keyword into parts, removes its stop words, and expands each part with its meaning, synonyms and compounds.
 */
export function parseQuery(
  keyword: string,
  lexicon: Lexicon,
  options: UnderstandingOptions = {},
): ParsedQuery {
  const tokens = tokenise(keyword).slice(0, MAX_TOKENS);
  const words = lexicon.dictionary.split(tokens);
  const text = new TokenText(keyword, tokens);
  const understanding = understandQuery(text, words, lexicon, options);
  const signedNames = findSignedNames(text);
  const parts = splitIntoParts(tokens, words, understanding, lexicon);
  const isStopWord = (part: Part): boolean => lexicon.isStopWord(part.words.flat());
  // A query that has nothing but stop words searches for them.
  const removed =
    parts.every(isStopWord) && understanding.prices.length === 0 ? [] : parts.filter(isStopWord);
  const kept = parts.filter((part) => !removed.includes(part));
  return {
    text,
    tokens,
    words: wordsOfParts(words, parts),
    stopWords: removed.flatMap((part) => part.words),
    parts: limitExpansions(
      kept.map((part): LazyQueryPart => ({
        ...part,
        expansions: expandPart(part, tokens, signedNames, lexicon),
      })),
    ),
    understanding,
    signedNames,
  };
}

/** Returns the segmenter's own words, which titles are indexed by, without the tokens of a price or an exclusion. */
function wordsOfParts(words: readonly Word[], parts: readonly Part[]): Word[] {
  const inParts = new Set(parts.flatMap((part) => part.words.flat()));
  return words
    .map((word) =>
      word.every((token) => inParts.has(token)) ? word : word.filter((token) => inParts.has(token)),
    )
    .filter(({ length }) => length > 0);
}

function splitIntoParts(
  tokens: readonly Token[],
  words: readonly Word[],
  understanding: Understanding,
  lexicon: Lexicon,
): Part[] {
  const { phrases, prices, exclusions, fillers } = understanding;
  const filters: Span[] = [...prices, ...exclusions, ...fillers];
  const spans = [...phrases, ...filters];
  const pieces = cutWords(words, new Set(spans.flatMap(({ start, end }) => [start, end])));
  const parts: Part[] = [];
  for (let start = 0; start < tokens.length;) {
    const phrase = phrases.find((each) => each.start === start);
    const filter = filters.find((each) => each.start === start);
    const limit = Math.min(
      tokens.length,
      ...spans.filter((span) => span.start > start).map((span) => span.start),
    );
    const end = (phrase ?? filter)?.end ?? endOfPlainPart(tokens, start, limit, pieces, lexicon);
    const partWords = pieces.filter((piece) => contains({ start, end }, piece)).map(({ word }) => word);
    if (phrase || !filter) parts.push({ start, end, words: partWords, phrase });
    start = end;
  }
  return parts;
}

/** Cuts the words at these token positions, as 女鞋 is cut into its audience and its type. */
function cutWords(words: readonly Word[], cuts: ReadonlySet<number>): (Span & { word: Word })[] {
  const pieces: (Span & { word: Word })[] = [];
  let wordStart = 0;
  for (const word of words) {
    let start = wordStart;
    for (let end = start + 1; end <= wordStart + word.length; end += 1) {
      if (end < wordStart + word.length && !cuts.has(end)) continue;
      pieces.push({
        start,
        end,
        word: end - start === word.length ? word : word.slice(start - wordStart, end - wordStart),
      });
      start = end;
    }
    wordStart += word.length;
  }
  return pieces;
}

/** A part is the longest sequence of whole words that has a synonym or is a stop word, or else just the next word. */
function endOfPlainPart(
  tokens: readonly Token[],
  start: number,
  limit: number,
  pieces: readonly Span[],
  lexicon: Lexicon,
): number {
  const ends = lexicon
    .findPhraseEnds(tokens, start)
    .filter((end) => end <= limit && pieces.some((piece) => piece.end === end));
  return Math.max(...ends, pieces.find((piece) => piece.start === start)?.end ?? limit);
}

function* expandPart(
  part: Part,
  tokens: readonly Token[],
  signedNames: readonly SignedName[],
  lexicon: Lexicon,
): Generator<Expansion> {
  const { start, end, words, phrase } = part;
  const own = words.flat();
  // The words of a name mean it only together: a maker of coffee for the table is no coffee table.
  const asTyped = phrase ? phrasesOf(own) : allOf(words.map(phraseOf));
  yield {
    kind: 'written',
    text: words.map(normalisedKey).join(' '),
    condition: phrase?.wordsCountIf ? allOf([asTyped, phrase.wordsCountIf]) : asTyped,
    scoringClauses: phrase?.scoringClauses ?? [],
  };
  if (phrase)
    yield { kind: phrase.kind, text: phrase.label, condition: phrase.condition, scoringClauses: [] };
  yield* expandSigns(part, tokens, signedNames);
  yield* expandSynonyms(own, lexicon);
  yield* expandCompounds(own, tokens[start - 1], tokens[end]);
}
