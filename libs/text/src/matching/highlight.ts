import { escape, once } from 'es-toolkit';
import { analyse, analyseAsWritten, type Analysis, type Token } from '../analysis/analyse';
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
  const [{ units, runs, pairs }, whole] = [analyseAsWritten(text), once(() => analyse(text, dictionary))];
  const tokensOf = (field: Field): readonly Token[] => {
    if (field === 'grams') return [...units, ...pairs];
    return field === 'sounds' || field === 'initials' || field === 'spellings' || field === 'endings'
      ? whole()[field]
      : [];
  };
  const marked = new Array<boolean>(text.length).fill(false);
  for (const leaf of conditions.flatMap(leavesOf)) {
    const spans = 'phrase' in leaf ? findPhrase(runs, leaf.phrase) : findTerm(tokensOf(leaf.field), leaf);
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

function findPhrase(runs: Analysis['runs'], phrase: readonly string[]): Span[] {
  return runs.flatMap((run) =>
    run.flatMap(({ start }, at) =>
      phrase.every((term, step) => run[at + step]?.term === term)
        ? { start, end: run[at + phrase.length - 1]?.end ?? start }
        : [],
    ),
  );
}

function findTerm(tokens: readonly Token[], { term, prefix }: Term): Span[] {
  return tokens.filter((token) => (prefix ? token.term.startsWith(term) : token.term === term));
}
