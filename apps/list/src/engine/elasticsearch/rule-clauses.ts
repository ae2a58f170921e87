/** Translates the rules that apply to a search to the query DSL. */
import type { estypes } from '@elastic/elasticsearch';
import type { RuleTarget } from '@huojia/contracts';
import { BURIED_FACTOR, NO_RULES, pinBoostAt, targetValuesOf } from '../applied-rules';

type Clause = estypes.QueryDslQueryContainer;

/** Returns clauses of which goods must match one. There is one for each field, however many targets there are. */
export function targetClauses(targets: readonly RuleTarget[] = []): Clause[] {
  if (targets.length === 0) return [];
  return Object.entries({ ...targetValuesOf(targets) })
    .filter(([, values]) => values.length > 0)
    .map(([field, values]) => ({ terms: { [field]: values } }));
}

const anyTarget = (targets: readonly RuleTarget[]): Clause => ({ bool: { should: targetClauses(targets) } });

export function boostFunctions({ boosts, buried } = NO_RULES): estypes.QueryDslFunctionScoreContainer[] {
  return [
    ...boosts.map((boost) => ({ filter: anyTarget([boost]), weight: boost.factor })),
    ...(buried.length > 0 ? [{ filter: anyTarget(buried), weight: BURIED_FACTOR }] : []),
  ];
}

/** Goods that match several pins score as the first of them. */
export function pinQueries(rules = NO_RULES): Clause[] {
  const queries = rules.pins.map((pin, index) => ({
    constant_score: { filter: anyTarget([pin]), boost: pinBoostAt(index, rules) },
  }));
  return queries.length > 0 ? [{ dis_max: { queries } }] : [];
}
