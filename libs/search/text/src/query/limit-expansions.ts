import { leavesOf } from '../clauses/condition';
import type { Expansion, QueryPart } from './parsed-query';

/** The share of Elasticsearch's limit of 1,024 clauses for expansions, not counting the parts as written. */
const MAX_EXPANSION_TERMS = 150;

/** A word may have thousands of synonyms, so its expansions are generated only while the budget lasts. */
export interface LazyQueryPart extends Omit<QueryPart, 'expansions'> {
  expansions: Iterable<Expansion>;
}

/** Shares the budget of terms between the parts, round-robin. A part stops at its first expansion that does not fit. */
export function limitExpansions(parts: readonly LazyQueryPart[]): QueryPart[] {
  const cursors = parts.map(({ expansions, ...part }) => ({
    part,
    kept: [] as Expansion[],
    iterator: expansions[Symbol.iterator](),
  }));
  let budget = MAX_EXPANSION_TERMS;
  const active = new Set(cursors);
  while (active.size > 0) {
    for (const cursor of active) {
      const next = cursor.iterator.next();
      const isFree = next.done === true || cursor.kept.length === 0;
      const cost = isFree ? 0 : leavesOf(next.value.condition).length;
      if (next.done || cost > budget) {
        active.delete(cursor);
      } else {
        budget -= cost;
        cursor.kept.push(next.value);
      }
    }
  }
  return cursors.map(({ part, kept }) => ({ ...part, expansions: kept }));
}
