import type { Dsl } from '../table';

export const MATCH_ALL: Dsl = { match_all: {} };
export const MATCH_NONE: Dsl = { match_none: {} };

export function allOf(filter: Dsl[]): Dsl {
  return filter.length > 1 ? { bool: { filter } } : (filter[0] ?? MATCH_ALL);
}

export function anyOf(should: Dsl[]): Dsl {
  return should.length > 1 ? { bool: { should, minimum_should_match: 1 } } : (should[0] ?? MATCH_NONE);
}
