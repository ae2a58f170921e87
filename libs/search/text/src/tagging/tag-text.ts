import type { Dictionary, Word } from '../analysis/dictionary';
import { findMeasures, type Measure } from './find-measures';
import { findNames, type NameTag, type WordSpans } from './find-names';
import type { Span, TokenText } from './token-text';

/** A title, a label or a query, with the names and the measures in it. */
export interface TaggedText {
  text: TokenText;
  words: WordSpans;
  names: NameTag[];
  measures: Measure[];
}

export function tagText(text: TokenText, words: readonly Word[], dictionary: Dictionary): TaggedText {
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
