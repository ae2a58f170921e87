import { escape } from 'es-toolkit';
import { analyse, type Analysis, type Token } from '../analysis/analyse';
import type { Dictionary } from '../analysis/dictionary';
import { leavesOf, type Condition, type Field, type Term } from './plan';

type Span = Pick<Token, 'start' | 'end'>;

/** The text as HTML, with whatever meets a part of the conditions in `<em>`. */
export function highlight(text: string, conditions: readonly Condition[], dictionary?: Dictionary): string {
  if (!dictionary || conditions.length === 0) return escape(text);
  const analysis = analyse(text, dictionary);
  const marked = new Array<boolean>(text.length).fill(false);
  for (const leaf of conditions.flatMap(leavesOf)) {
    const spans = 'phrase' in leaf ? findPhrase(analysis, leaf.phrase) : findTerm(analysis, leaf);
    for (const { start, end } of spans) marked.fill(true, start, end);
  }

  let html = '';
  for (let start = 0; start < text.length;) {
    const next = marked.indexOf(!marked[start], start);
    const end = next < 0 ? text.length : next;
    const piece = escape(text.slice(start, end));
    html += marked[start] ? `<em>${piece}</em>` : piece;
    start = end;
  }
  return html;
}

function findPhrase({ runs }: Analysis, phrase: readonly string[]): Span[] {
  return runs.flatMap((run) =>
    run.flatMap(({ start }, at) =>
      phrase.every((term, step) => run[at + step]?.term === term)
        ? { start, end: run[at + phrase.length - 1]?.end ?? start }
        : [],
    ),
  );
}

function findTerm(analysis: Analysis, { field, term, prefix }: Term): Span[] {
  return tokensOf(analysis, field).filter((token) =>
    prefix ? token.term.startsWith(term) : token.term === term,
  );
}

function tokensOf(analysis: Analysis, field: Field): readonly Token[] {
  switch (field) {
    case 'grams':
      return [...analysis.units, ...analysis.pairs];
    case 'sounds':
    case 'initials':
    case 'spellings':
    case 'endings':
      return analysis[field];
    default:
      return [];
  }
}
