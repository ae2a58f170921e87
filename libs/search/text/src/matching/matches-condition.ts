import type { GoodsTerms } from '../analysis/goods-analyser';
import type { Condition } from '../clauses/condition';

/** Evaluates a condition against one document in memory, with the same result as a search engine. */
export function matchesCondition(terms: GoodsTerms, condition: Condition): boolean {
  if ('all' in condition) return condition.all.every((child) => matchesCondition(terms, child));
  if ('any' in condition)
    return condition.any.filter((child) => matchesCondition(terms, child)).length >= (condition.atLeast ?? 1);
  if ('phrase' in condition) return terms.runs.some((run) => containsPhrase(run, condition.phrase));
  const { field, term, prefix } = condition;
  return prefix ? terms[field].some((indexed) => indexed.startsWith(term)) : terms[field].includes(term);
}

function containsPhrase(run: readonly string[], phrase: readonly string[]): boolean {
  return run.some((_, start) => phrase.every((term, offset) => run[start + offset] === term));
}
