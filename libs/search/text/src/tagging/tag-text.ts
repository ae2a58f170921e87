import type { Dictionary, Word } from '../analysis/dictionary';
import type { Token } from '../analysis/tokeniser';
import { findMeasures, type Measure } from './find-measures';
import { findNames, type NameTag, type WordSpans } from './find-names';
import { TokenText, type Span } from './token-text';

/** A title, a label or a query, with the names and the measures in it. */
export interface TaggedText {
  text: TokenText;
  words: WordSpans;
  names: NameTag[];
  measures: Measure[];
}

export function tagText(
  original: string,
  { tokens, words }: { tokens: readonly Token[]; words: readonly Word[] },
  dictionary: Dictionary,
): TaggedText {
  const text = new TokenText(original, tokens);
  const spans = toWordSpans(words);
  const measures = findMeasures(text);
  return { text, words: spans, names: findNames(text, spans, measures, dictionary), measures };
}

function toWordSpans(words: readonly Word[]): WordSpans {
  const spans: Span[] = [];
  for (const { length } of words) {
    const span = { start: spans.length, end: spans.length + length };
    while (spans.length < span.end) spans.push(span);
  }
  return spans;
}
