import { escape, once } from 'es-toolkit';
import { analyse, analyseAsWritten, type Analysis, type TermSpan } from '../analysis/analyse';
import type { Dictionary } from '../analysis/dictionary';
import { foldText } from '../analysis/fold';
import { HAN } from '../analysis/units';
import { leavesOf, type Condition, type Term, type TextField } from './plan';

type Span = Pick<TermSpan, 'start' | 'end'>;

export interface Fragment {
  text: string;
  matched: boolean;
}

type Leaf = ReturnType<typeof leavesOf>[number];

const ALL_HAN = new RegExp(`^${HAN}+$`, 'u');

/** The characters, if the leaf is met by just these Han characters side by side. */
function hanTextOf(leaf: Leaf): string | undefined {
  const text = 'phrase' in leaf ? leaf.phrase.join('') : leaf.field === 'grams' && !leaf.prefix && leaf.term;
  return text && ALL_HAN.test(text) ? text : undefined;
}

/** Marks where texts meet a part of the conditions. */
export class Highlighter {
  /** These are found in the folded text, which takes a fraction of the time of analysing it. */
  private readonly hanTexts: string[] = [];
  private readonly others: Leaf[] = [];

  constructor(
    conditions: readonly Condition[],
    private readonly dictionary?: Dictionary,
  ) {
    for (const leaf of conditions.flatMap(leavesOf)) {
      const text = hanTextOf(leaf);
      if (text) this.hanTexts.push(text);
      else this.others.push(leaf);
    }
  }

  /** The text as HTML, with its matches in `<em>`. */
  html(text: string): string {
    let html = '';
    for (const stretch of this.toFragments(text))
      html += stretch.matched ? `<em>${escape(stretch.text)}</em>` : escape(stretch.text);
    return html;
  }

  /** The whole text, cut where it starts or stops matching. */
  toFragments(text: string): Fragment[] {
    const spans = [...this.findHan(text), ...this.findOthers(text)];
    if (spans.length === 0) return [{ text, matched: false }];
    const marked = new Array<boolean>(text.length).fill(false);
    for (const { start, end } of spans) marked.fill(true, start, end);

    const toFragments: Fragment[] = [];
    for (let start = 0; start < text.length;) {
      const matched = marked[start] === true;
      const next = marked.indexOf(!matched, start);
      const end = next < 0 ? text.length : next;
      toFragments.push({ text: text.slice(start, end), matched });
      start = end;
    }
    return toFragments;
  }

  private findHan(text: string): Span[] {
    const spans: Span[] = [];
    if (this.hanTexts.length === 0) return spans;
    const { folded, startOf, endOf } = foldText(text);
    for (const han of this.hanTexts) {
      for (let at = folded.indexOf(han); at >= 0; at = folded.indexOf(han, at + 1))
        spans.push({ start: startOf(at), end: endOf(at + han.length) });
    }
    return spans;
  }

  private findOthers(text: string): Span[] {
    const { others, dictionary } = this;
    if (!dictionary || others.length === 0) return [];
    const [{ units, runs, pairs }, whole] = [analyseAsWritten(text), once(() => analyse(text, dictionary))];
    const tokensOf = (field: TextField): readonly TermSpan[] => {
      if (field === 'grams') return [...units, ...pairs];
      return field === 'sounds' || field === 'initials' || field === 'spellings' || field === 'endings'
        ? whole()[field]
        : [];
    };
    return others.flatMap((leaf) =>
      'phrase' in leaf ? findPhrase(runs, leaf.phrase) : findTerm(tokensOf(leaf.field), leaf),
    );
  }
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

function findTerm(tokens: readonly TermSpan[], { term, prefix }: Term): Span[] {
  return tokens.filter((token) => (prefix ? token.term.startsWith(term) : token.term === term));
}
