import { partition } from 'es-toolkit';
import { allOf, anyOf, type Condition } from '../clauses/condition';
import { conditionOf, type ParsedQuery, type QueryPart } from '../query/parsed-query';
import { overlaps } from '../tagging/token-text';
import type { RelatedPlan } from './build-plans';

export interface Relaxation {
  /** Matches the related goods that have every word which was kept. */
  condition: Condition;
  /** As the shopper typed them. */
  droppedWords: string[];
}

/**
 * Drops the words that the best related goods lack, and requires the rest. The score has already weighed each word by
 * its rarity and its role, so those are the least important words whose loss leaves anything. Returns undefined if
 * those goods match no whole word.
 * @param bestMatches whether the best related goods match a condition
 */
export function relaxQuery(
  query: ParsedQuery,
  plan: RelatedPlan,
  bestMatches: (condition: Condition) => boolean,
): Relaxation | undefined {
  const { wanted } = query.understanding;
  const withCorrections = (part: QueryPart): Condition => {
    const typed = query.text.keyOf(part);
    const corrections = plan.corrections.filter(
      (each) => typed.includes(each.typed) || each.typed.includes(typed),
    );
    return anyOf([conditionOf(part), ...corrections.map(({ condition }) => condition)]);
  };
  // The related plan itself requires the type.
  const modifiers = query.parts.filter(
    (part) => !(wanted?.required && overlaps(wanted, part) && !wanted.isImplied),
  );
  const [kept, dropped] = partition(modifiers, (part) => bestMatches(withCorrections(part)));
  if (kept.length === 0 && !wanted?.required) return undefined;
  const ofType = wanted?.required && bestMatches(wanted.condition) ? [wanted.condition] : [];
  return {
    condition: allOf([plan.condition, ...ofType, ...kept.map(withCorrections)]),
    droppedWords: dropped.map((part) => query.text.originalOf(part)),
  };
}
