import type { GoodsTerms } from '../analysis/goods-terms';
import type { Condition } from './plan';

/** Whether a search engine would find these goods by the condition. */
export function matchesCondition(terms: GoodsTerms, condition: Condition): boolean {
  if ('all' in condition) return condition.all.every((each) => matchesCondition(terms, each));
  if ('any' in condition)
    return condition.any.filter((each) => matchesCondition(terms, each)).length >= (condition.atLeast ?? 1);
  if ('phrase' in condition) {
    const { phrase } = condition;
    return terms.runs.some((run) =>
      run.some((_, at) => phrase.every((term, step) => run[at + step] === term)),
    );
  }
  const { field, term, prefix } = condition;
  return prefix ? terms[field].some((held) => held.startsWith(term)) : terms[field].includes(term);
}
