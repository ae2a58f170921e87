/** Combines the rules that apply to one search. They come with the most specific first, which wins where they differ. */
import { actionsOf, isProductTarget, targetKeyOf, type Rule, type SearchParam } from '@huojia/contracts';
import { partition, uniqBy } from 'es-toolkit';
import type { AppliedRules } from '../engine/applied-rules';

/** Each pin and each boost is a clause of the query, and the engine limits their number. Hidden goods share clauses. */
const MAX_PINS = 40;
const MAX_BOOSTS = 60;

/** Pinning a product for a category or for every search must not bring it up for an unrelated keyword. */
function addsGoods(
  { query, queryContains, collectionId }: Rule,
  { keyword }: Pick<SearchParam, 'keyword'>,
): boolean {
  return (query ?? queryContains) !== undefined || (collectionId !== undefined && keyword === undefined);
}

export function combineRules(
  rules: readonly Rule[],
  param: Pick<SearchParam, 'keyword'>,
): AppliedRules | undefined {
  if (rules.length === 0) return undefined;
  const actions = rules.map((rule) => ({ ...actionsOf(rule), rule }));
  const [products, groups] = partition(
    uniqBy(
      actions.flatMap(({ pins }) => pins),
      targetKeyOf,
    ),
    isProductTarget,
  );
  const pins = [...products, ...groups].slice(0, MAX_PINS);
  const adding = new Set(actions.flatMap((each) => (addsGoods(each.rule, param) ? each.pins : [])));
  return {
    pins,
    added: pins.filter((pin) => isProductTarget(pin) && adding.has(pin)),
    hidden: actions.flatMap(({ hidden }) => hidden),
    boosts: actions.flatMap(({ boosts }) => boosts).slice(0, MAX_BOOSTS),
    buried: actions.flatMap(({ buried }) => buried),
  };
}

/** A search within a collection is redirected only by that collection's rules, since other rules may have led to it. */
export function redirectOf(rules: readonly Rule[], { collection }: SearchParam): string | null {
  const own = rules.filter(({ collectionId }) => collection === undefined || collectionId !== undefined);
  return own.find(({ redirect }) => redirect !== undefined)?.redirect ?? null;
}
