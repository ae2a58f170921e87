import { inSteadyOrder } from './facet-options';

const facet = (attrId, counts) => ({
  attrId,
  attrName: `a${attrId}`,
  attrValueList: counts.map(String),
  counts,
});
const facets = [facet(1, [90]), facet(2, [3, 2]), facet(3, [20, 9])];
const order = (shown) => inSteadyOrder(facets, shown).map(({ attrId }) => attrId);

it('puts the commonest attributes first, and those with no choice last', () => {
  expect(order([])).toEqual([3, 2, 1]);
});

it('does not move attributes that are already on the page', () => {
  expect(order([1, 7, 2])).toEqual([1, 2, 3]);
});
