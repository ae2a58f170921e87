import { sortFacetsStably } from './facet-options';

const facet = (attrId, counts) => ({
  attrId,
  attrName: `a${attrId}`,
  attrValueList: counts.map(String),
  counts,
});
const facets = [facet(1, [90]), facet(2, [3, 2]), facet(3, [20, 9])];
const order = (previousOrder) => sortFacetsStably(facets, previousOrder).map(({ attrId }) => attrId);

it('puts the most common attributes first, and those with a single value last', () => {
  expect(order([])).toEqual([3, 2, 1]);
});

it('does not move attributes that are already on the page', () => {
  expect(order([1, 7, 2])).toEqual([1, 2, 3]);
});
