import { escape, once } from 'es-toolkit';
import { analyse, analyseBasic, type TermSpan } from '../analysis/analyser';
import type { Dictionary } from '../analysis/dictionary';
import { normaliseWithOffsets } from '../analysis/normalise';
import { HAN, type Token } from '../analysis/tokeniser';
import type { Condition, LeafCondition, TermCondition } from '../clauses/condition';
import type { TextField } from '../goods/goods-analyser';
import { findMeasures } from '../tagging/find-measures';
import { TokenText } from '../tagging/token-text';
import { concept } from '../taxonomy/concepts';

type Span = Pick<TermSpan, 'start' | 'end'>;

export interface Fragment {
  text: string;
  matched: boolean;
}

const ALL_HAN = new RegExp(`^${HAN}+$`, 'u');

/** Marks wherever a text matches a term or a phrase of the conditions, by analysing the text again. */
export class Highlighter {
  /** These are found by substring search in the normalised text, which is much faster than analysing it. */
  private readonly hanSubstrings: string[] = [];
  private readonly otherLeaves: LeafCondition[] = [];

  constructor(
    conditions: readonly Condition[],
    private readonly dictionary?: Dictionary,
  ) {
    for (const leaf of conditions.flatMap(highlightedLeavesOf)) {
      const substring = asHanSubstring(leaf);
      if (substring) this.hanSubstrings.push(substring);
      else this.otherLeaves.push(leaf);
    }
  }

  /** Returns the text as escaped HTML, with its matches in `<em>` tags. */
  html(text: string): string {
    let html = '';
    for (const fragment of this.toFragments(text))
      html += fragment.matched ? `<em>${escape(fragment.text)}</em>` : escape(fragment.text);
    return html;
  }

  /** Splits the whole text into fragments that are alternately matched and unmatched. */
  toFragments(text: string): Fragment[] {
    const spans = [...this.findHanSubstrings(text), ...this.findOtherLeaves(text)];
    if (spans.length === 0) return [{ text, matched: false }];
    const isMatched = new Array<boolean>(text.length).fill(false);
    for (const { start, end } of spans) isMatched.fill(true, start, end);

    const fragments: Fragment[] = [];
    let start = 0;
    while (start < text.length) {
      const matched = isMatched[start] === true;
      const next = isMatched.indexOf(!matched, start);
      const end = next < 0 ? text.length : next;
      fragments.push({ text: text.slice(start, end), matched });
      start = end;
    }
    return fragments;
  }

  private findHanSubstrings(text: string): Span[] {
    const spans: Span[] = [];
    if (this.hanSubstrings.length === 0) return spans;
    const { normalised, originalStart, originalEnd } = normaliseWithOffsets(text);
    for (const han of this.hanSubstrings) {
      for (let offset = normalised.indexOf(han); offset >= 0; offset = normalised.indexOf(han, offset + 1))
        spans.push({ start: originalStart(offset), end: originalEnd(offset + han.length) });
    }
    return spans;
  }

  private findOtherLeaves(text: string): Span[] {
    const { otherLeaves, dictionary } = this;
    if (!dictionary || otherLeaves.length === 0) return [];
    const { tokens, runs, bigrams } = analyseBasic(text);
    const fullAnalysis = once(() => analyse(text, dictionary));
    const termsOf = (field: TextField): readonly TermSpan[] => {
      if (field === 'grams') return [...tokens, ...bigrams];
      if (field === 'concepts') return measureSpans(new TokenText(text, tokens));
      if (field === 'sounds') return fullAnalysis().pinyin;
      if (field === 'endings') return fullAnalysis().suffixes;
      return field === 'initials' || field === 'spellings' ? fullAnalysis()[field] : [];
    };
    return otherLeaves.flatMap((leaf) =>
      'phrase' in leaf ? findPhrase(runs, leaf.phrase) : findTerm(termsOf(leaf.field), leaf),
    );
  }
}

/**
 * Leaves out what is negated, and what counts only together with a product type. Of the concepts only measures are
 * marked, since finding the others would take a full analysis of every hit.
 */
function highlightedLeavesOf(condition: Condition): LeafCondition[] {
  if ('not' in condition || 'price' in condition) return [];
  if ('any' in condition) return condition.any.flatMap(highlightedLeavesOf);
  if ('all' in condition)
    return condition.all.some(isConcept) ? [] : condition.all.flatMap(highlightedLeavesOf);
  return isConcept(condition) && !condition.term.startsWith(concept.measure('')) ? [] : [condition];
}

function isConcept(condition: Condition): condition is TermCondition & { field: 'concepts' } {
  return 'field' in condition && condition.field === 'concepts';
}

function measureSpans(text: TokenText): TermSpan[] {
  return findMeasures(text).flatMap(({ start, end, canonical }) =>
    canonical.map((form) => ({
      term: concept.measure(form),
      start: text.tokens[start]?.start ?? 0,
      end: text.tokens[end - 1]?.end ?? 0,
    })),
  );
}

/** Returns the leaf's text if the leaf matches exactly where those Han characters are adjacent. */
function asHanSubstring(leaf: LeafCondition): string | undefined {
  if (!('phrase' in leaf) && (leaf.field !== 'grams' || leaf.prefix)) return undefined;
  const text = 'phrase' in leaf ? leaf.phrase.join('') : leaf.term;
  return ALL_HAN.test(text) ? text : undefined;
}

function findPhrase(runs: readonly Token[][], phrase: readonly string[]): Span[] {
  return runs.flatMap((run) =>
    run.flatMap(({ start }, position) =>
      phrase.every((term, offset) => run[position + offset]?.term === term)
        ? { start, end: run[position + phrase.length - 1]?.end ?? start }
        : [],
    ),
  );
}

function findTerm(spans: readonly TermSpan[], { term, prefix }: TermCondition): Span[] {
  return spans.filter((span) => (prefix ? span.term.startsWith(term) : span.term === term));
}
