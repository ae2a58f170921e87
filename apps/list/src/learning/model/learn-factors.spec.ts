import { SeededRandom } from '@huojia/platform/runtime';
import fc from 'fast-check';
import { range, sum } from 'es-toolkit';
import { fitEvidence } from './click-model';
import { learnFactors } from './learn-factors';
import { estimatePositionBias } from './position-bias';
import { toClickedPages } from './to-clicked-pages';

const DAY_MS = 86_400_000;
const PRODUCTS = range(1, 21);

/** Returns a page with the clicks of this many shoppers, who look at a position and then click by its product's appeal. */
function clickedPage(random, { spuIds = PRODUCTS, attention, appeal = () => 0.5, shoppers = 100 }) {
  const clicks = spuIds.map(
    (spuId, index) =>
      range(shoppers).filter(() => random.float() < attention(index + 1) * appeal(spuId)).length,
  );
  return { offset: 0, spuIds, clicks, sources: clicks };
}

async function learn(topics) {
  const bias = await estimatePositionBias(topics);
  return topics.map(
    (pages) => new Map(learnFactors(pages, bias).map(({ spuId, factor }) => [spuId, factor])),
  );
}

describe.each([
  ['steeply', (rank) => 0.6 ** (rank - 1)],
  ['with the rank', (rank) => 1 / rank],
  ['not at all', () => 0.3],
])('when attention falls %s', (name, attention) => {
  it('clicks by position alone move next to nothing', async () => {
    const random = new SeededRandom(name);
    const rankings = await learn(range(20).map(() => [clickedPage(random, { attention })]));

    expect(rankings.filter(({ size }) => size > 0).length).toBeLessThanOrEqual(2);
  });

  it("a product that shoppers prefer rises, even in a shop's only query", async () => {
    const appeal = (spuId) => (spuId === 4 ? 1 : 0.1);
    const [factors] = await learn([
      [clickedPage(new SeededRandom(name), { attention, appeal, shoppers: 200 })],
    ]);

    expect(factors.get(4)).toBeGreaterThanOrEqual(2);
    expect(factors.get(4)).toBe(Math.max(...factors.values()));
  });
});

it('does not prefer a product for the clicks that the first position brought it', async () => {
  const random = new SeededRandom('swapped');
  const shopping = {
    attention: (rank) => 1 / rank ** 2,
    appeal: (spuId) => ({ 1: 0.4, 2: 0.9 })[spuId] ?? 0.2,
  };
  const pages = [
    clickedPage(random, { ...shopping, shoppers: 900 }),
    clickedPage(random, { ...shopping, spuIds: [2, 1, ...PRODUCTS.slice(2)], shoppers: 100 }),
  ];
  const [factors] = await learn([pages]);

  expect(pages[0].clicks[0] + pages[1].clicks[1]).toBeGreaterThan(pages[0].clicks[1] + pages[1].clicks[0]);
  expect(factors.get(2)).toBeGreaterThan(factors.get(1) ?? 1);
});

it.each([1, 5, 97])('moves nothing for one address that buys the last %i of 100 goods', async (count) => {
  const random = new SeededRandom('one address');
  const pages = new Map(
    [20, 100].map((size) => [size, { offset: 0, spuIds: range(1, size + 1), isRanked: true }]),
  );
  const on = (pageId, hitIndex) => ({ pageId, hitIndex, spuId: hitIndex + 1, time: 0 });
  const honest = clickedPage(random, { attention: (rank) => 1 / rank }).clicks.flatMap((clicks, index) =>
    range(clicks).map((n) => ({ ...on(20, index), visitor: 1000 * n + index, source: 1000 * n + index })),
  );
  const forged = range(100 - count, 100).map((index) => ({
    ...on(100, index),
    visitor: -index,
    source: -1,
    isConverted: true,
  }));
  const others = range(30).map(() => [clickedPage(random, { attention: (rank) => 1 / rank })]);

  const [factors] = await learn([toClickedPages([...honest, ...forged], pages, 0), ...others]);
  expect(factors.size).toBe(0);
});

it('gives finite evidence, a bias that never rises and bounded factors, whatever the clicks', async () => {
  const page = fc
    .record({
      offset: fc.nat(150),
      hits: fc.array(fc.tuple(fc.nat(8), fc.nat(1000)), { minLength: 1, maxLength: 12 }),
    })
    .map(({ offset, hits }) => ({
      offset,
      spuIds: hits.map(([id]) => id),
      clicks: hits.map(([, clicks]) => clicks),
      sources: hits.map(([, clicks]) => clicks),
    }));
  await fc.assert(
    fc.asyncProperty(fc.array(page, { minLength: 1, maxLength: 4 }), async (pages) => {
      const bias = await estimatePositionBias([pages]);
      expect(bias).toEqual(bias.toSorted((a, b) => b - a));
      expect(bias.at(-1)).toBeGreaterThan(0);
      const evidence = [...fitEvidence(pages, bias, 2).values()];
      expect(sum(evidence.map(({ clicks }) => clicks))).toBe(sum(pages.flatMap(({ clicks }) => clicks)));
      for (const { factor } of learnFactors(pages, bias))
        expect(Math.abs(Math.log2(factor))).toBeLessThan(4.001);
    }),
    { seed: 25, numRuns: 40 },
  );
});

describe('the clicks that are learned from', () => {
  const pages = new Map([
    [1, { offset: 0, spuIds: [7, 8], isRanked: true }],
    [2, { offset: 0, spuIds: [7, 8], isRanked: false }],
  ]);
  const click = (visitor, more = {}) => ({
    visitor,
    source: visitor,
    spuId: 7,
    hitIndex: 0,
    pageId: 1,
    time: 0,
    isConverted: false,
    ...more,
  });
  const crowd = range(10).map((visitor) => click(visitor));
  const clicksOf = (interactions, now = 0) => toClickedPages(interactions, pages, now)[0]?.clicks;
  const onSecond = { spuId: 8, hitIndex: 1 };

  it('need ten addresses', () => {
    expect(clicksOf(crowd)).toEqual([10, 0]);
    expect(clicksOf([...crowd.slice(1), click(99, { source: 1, ...onSecond })])).toBeUndefined();
  });

  it('count an address once, and a visitor once', () => {
    const oneAddress = range(50).map((n) => click(100 + n, { source: 100, ...onSecond }));
    const oneVisitor = range(50).map((n) => click(200, { source: 200 + n, ...onSecond }));
    expect(clicksOf([...crowd, ...oneAddress, ...oneVisitor])).toEqual([10, 2]);
  });

  it('leave out pages that were sorted by price', () => {
    expect(clicksOf([...crowd, click(50, { pageId: 2, ...onSecond })])).toEqual([10, 0]);
  });

  it('halve in 30 days', () => {
    expect(clicksOf(crowd, 60 * DAY_MS)).toEqual([2.5, 0]);
  });

  it('weigh a conversion as three', () => {
    const [clicks, conversion] = clicksOf([...crowd, click(50, { isConverted: true, ...onSecond })]);
    expect(conversion / clicks).toBeCloseTo(0.3);
  });
});
