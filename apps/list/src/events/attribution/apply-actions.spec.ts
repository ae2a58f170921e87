import fc from 'fast-check';
import { sumBy, uniqBy } from 'es-toolkit';
import { applyActions } from './apply-actions';

const pageOf = (topic) => ({ id: 1, topic, query: topic, offset: 20, spuIds: [7, 8, 9] });
const event = fc
  .record({
    kind: fc.constantFrom('click', 'conversion', 'purchase'),
    topic: fc.constantFrom('kettle', 'teapot'),
    day: fc.constantFrom('2027-01-01', '2027-01-02'),
    visitor: fc.integer({ min: 1, max: 3 }),
    hitIndex: fc.nat(2),
  })
  .map(({ kind, topic, ...rest }) => ({
    ...rest,
    action: { kind },
    page: pageOf(topic),
    cents: kind === 'purchase' ? 500 : 0,
  }));

/** Stores the batches one after another, and returns what they add to the analytics. */
function totalsOf(batches) {
  let stored = [];
  const outcomes = batches.flatMap((batch) => {
    const { interactions, queries } = applyActions(batch, stored);
    stored = uniqBy([...interactions, ...stored], ({ topic, day, visitor, spuId }) =>
      [topic, day, visitor, spuId].join(),
    );
    return queries;
  });
  const keys = ['clickedSearches', 'clicks', 'positionSum', 'conversions', 'revenueCents'];
  return Object.fromEntries(keys.map((key) => [key, sumBy(outcomes, (each) => each[key])]));
}

it('counts each visitor once a day for a query and a product, however events are batched and replayed', () => {
  fc.assert(
    fc.property(fc.array(fc.array(event)), (batches) => {
      const searchOf = ({ page, day, visitor }) => [page.topic, day, visitor].join();
      const distinct = (...kinds) =>
        uniqBy(
          batches.flat().filter(({ action }) => kinds.includes(action.kind)),
          (each) => searchOf(each) + each.hitIndex,
        );

      expect(totalsOf([...batches, ...batches])).toEqual({
        clickedSearches: uniqBy(distinct('click'), searchOf).length,
        clicks: distinct('click').length,
        positionSum: sumBy(distinct('click'), ({ hitIndex }) => 21 + hitIndex),
        conversions: distinct('conversion', 'purchase').length,
        revenueCents: 500 * distinct('purchase').length,
      });
    }),
    { seed: 25 },
  );
});

it("takes an order's revenue in place of the browser's report of it, whichever comes first", () => {
  const paid = (kind, cents) => [
    { action: { kind }, page: pageOf('kettle'), day: '2027-01-01', visitor: 1, hitIndex: 0, cents },
  ];

  expect(totalsOf([paid('purchase', 900), paid('order', 800)])).toMatchObject({
    conversions: 1,
    revenueCents: 800,
  });
  expect(totalsOf([paid('order', 800), paid('purchase', 900), paid('order', 50)]).revenueCents).toBe(850);
});
