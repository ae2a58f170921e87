/** What every kind of recommendation may offer. */
import { SearchParam } from '@huojia/contracts';
import type { Condition } from '@huojia/search/text';
import { onlyHiding, type AppliedRules } from '../../engine/applied-rules';
import type { IndexedGoods } from '../../engine/indexed-goods';
import { combineRules } from '../../merchandising/combine-rules';
import type { RuleIndex } from '../../merchandising/rule-index';
import type { ResultDependencies } from '../cache/invalidates';

/** A shopper is sent only to goods that can be bought, and to each product once. */
export const IN_STOCK = SearchParam.parse({ groupBy: 'spu', inStock: true });

export interface Recommended {
  goods: IndexedGoods[];
  dependencies: ResultDependencies;
}

/** Goods that are hidden everywhere are not recommended either. */
export function hidingRulesOf(index: RuleIndex): AppliedRules {
  return onlyHiding(combineRules(index.find({}, undefined, Date.now()), {}));
}

/** Returns the dependencies of a list of goods that were found by this condition. */
export function dependenciesOf(goods: readonly IndexedGoods[], condition: Condition): ResultDependencies {
  return {
    param: IN_STOCK,
    shownIds: goods.map(({ id }) => id),
    priceRange: null,
    added: [],
    triedConditions: [condition],
    countedConditions: [],
    // Nothing is counted, so the prices of other goods do not matter.
    fallbackIds: [],
  };
}
