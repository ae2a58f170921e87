import { partition } from 'es-toolkit';
import { allOf, anyOf, type Condition } from '../clauses/condition';
import { conditionOf, type ParsedQuery, type QueryPart } from '../query/parsed-query';
import type { Span, TokenText } from '../tagging/token-text';
import type { RelatedPlan } from './build-plans';
import { isTypeDecisive } from './demotions';

/** The condition repeats the parts, so these keep it under Elasticsearch's limit of 1,024 clauses. */
const MAX_PARTS = 20;
const MAX_CORRECTIONS_PER_PART = 3;

export interface Relaxation {
  /** Matches the related goods that have every word which was kept. */
  condition: Condition;
  /** As the shopper typed them. */
  droppedWords: string[];
}

/** Whether one of the goods matches a condition. */
export type GoodsMatcher = (condition: Condition) => boolean;

/**
 * Drops the words that the best related goods lack, and requires the rest. The score has already weighed each word by
 * its rarity and its role, so those are the least important words whose loss leaves anything. Returns undefined if
 * those goods match no whole word.
 * @param contenders the best goods, and those that score nearly as well. A plain word that any of them lacks is
 * dropped, since titles have many ways to say the same, and requiring it would hide them.
 */
export function relaxQuery(
  query: ParsedQuery,
  plan: RelatedPlan,
  contenders: readonly GoodsMatcher[],
): Relaxation | undefined {
  const { text, parts, understanding } = query;
  const { wanted } = understanding;
  const [best] = contenders;
  if (!best || parts.length > MAX_PARTS) return undefined;
  const asRelated = (part: QueryPart): Condition => {
    if (part.phrase?.kind === 'productType' && wanted)
      return contenders.every((matches) => matches(wanted.condition))
        ? wanted.condition
        : anyOf([conditionOf(part), wanted.byName]);
    const typed = text.keyOf(part);
    const corrections = plan.corrections.filter(
      (each) => typed.includes(each.typed) || each.typed.includes(typed),
    );
    return anyOf([
      conditionOf(part),
      ...corrections.slice(0, MAX_CORRECTIONS_PER_PART).map(({ condition }) => condition),
    ]);
  };
  const isKept = (part: QueryPart): boolean => {
    const condition = asRelated(part);
    const isUnderstood =
      part.phrase &&
      part.phrase.kind !== 'mention' &&
      (part.phrase.kind !== 'productType' || isTypeDecisive(query, false));
    return isUnderstood ? best(condition) : contenders.every((matches) => matches(condition));
  };
  const missing = parts.filter((part) => !isKept(part));
  // One character beside a missing one is a piece of the same unknown word, such as a brand.
  const isPieceOfMissing = ({ start, end, phrase }: QueryPart): boolean =>
    !phrase &&
    end - start === 1 &&
    text.tokens[start]?.kind === 'han' &&
    missing.some(
      (other) =>
        !other.phrase &&
        (other.end === start || other.start === end) &&
        text.followsDirectly(Math.max(start, other.start)),
    );
  const [others, kept] = partition(parts, (part) => missing.includes(part) || isPieceOfMissing(part));
  const dropped = others.filter((part) => part.phrase?.kind !== 'productType' || !best(conditionOf(part)));
  if (dropped.length === parts.length && !wanted?.substitutes) return undefined;
  return {
    condition: allOf([plan.condition, ...kept.map(asRelated)]),
    droppedWords: joinAdjacent(dropped, text).map((span) => text.originalOf(span)),
  };
}

/** The segmenter cuts a word that it does not know into characters, which the shopper would not recognise. */
function joinAdjacent(spans: readonly Span[], { tokens }: TokenText): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans) {
    const previous = joined.at(-1);
    if (previous?.end === start && !tokens[start]?.hasGapBefore) previous.end = end;
    else joined.push({ start, end });
  }
  return joined;
}
