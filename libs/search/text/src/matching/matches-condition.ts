import { isInRange, type Condition } from '../clauses/condition';
import type { GoodsTerms } from '../goods/goods-analyser';

/** Evaluates a condition against one document in memory, with the same result as a search engine. */
export function matchesCondition(terms: GoodsTerms, priceCents: number, condition: Condition): boolean {
  const matches = (child: Condition): boolean => matchesCondition(terms, priceCents, child);
  if ('all' in condition) return condition.all.every(matches);
  if ('any' in condition)
    return condition.atLeast === undefined
      ? condition.any.some(matches)
      : condition.any.filter(matches).length >= condition.atLeast;
  if ('not' in condition) return !matches(condition.not);
  if ('price' in condition) return isInRange(priceCents, condition.price);
  if ('phrase' in condition) return terms.runs.some((run) => containsPhrase(run, condition.phrase));
  const { field, term, prefix } = condition;
  return prefix ? terms[field].some((indexed) => indexed.startsWith(term)) : terms[field].includes(term);
}

function containsPhrase(run: readonly string[], phrase: readonly string[]): boolean {
  return run.some((_, start) => phrase.every((term, offset) => run[start + offset] === term));
}
