import { escape } from 'es-toolkit';
import { analyse, type Analysis, type Token } from '../analysis/analyse';
import type { Dictionary } from '../analysis/dictionary';
import { leavesOf, type Condition, type Field, type Term } from './plan';

type Span = Pick<Token, 'start' | 'end'>;

export interface Stretch {
  text: string;
  matched: boolean;
}

/** The text as HTML, with its matches in `<em>`. */
export function highlight(text: string, conditions: readonly Condition[], dictionary?: Dictionary): string {
  return markMatches(text, conditions, dictionary)
    .map((stretch) => (stretch.matched ? `<em>${escape(stretch.text)}</em>` : escape(stretch.text)))
    .join('');
}

/** The whole text, cut where it starts or stops meeting a part of the conditions. */
export function markMatches(
  text: string,
  conditions: readonly Condition[],
  dictionary?: Dictionary,
): Stretch[] {
  if (!dictionary || conditions.length === 0) return [{ text, matched: false }];
  const analysis = analyse(text, dictionary);
  const marked = new Array<boolean>(text.length).fill(false);
  for (const leaf of conditions.flatMap(leavesOf)) {
    const spans = 'phrase' in leaf ? findPhrase(analysis, leaf.phrase) : findTerm(analysis, leaf);
    for (const { start, end } of spans) marked.fill(true, start, end);
  }

  const stretches: Stretch[] = [];
  for (let start = 0; start < text.length;) {
    const matched = marked[start] === true;
    const next = marked.indexOf(!matched, start);
    const end = next < 0 ? text.length : next;
    stretches.push({ text: text.slice(start, end), matched });
    start = end;
  }
  return stretches;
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
