import fc from 'fast-check';
import { judgeIntents } from './judge-intents';

it('never oversells or serves a shopper twice, however attempts are repeated and batched', () => {
  const intent = fc
    .tuple(fc.nat(7), fc.nat(2), fc.constantFrom(1, 2, 2, 2))
    .map(([shopper, turn, epoch]) => ({
      orderId: `${epoch} ${shopper} ${turn}`,
      shopperId: `s${shopper}`,
      epoch,
      acceptedAt: 0,
    }));
  fc.assert(
    fc.property(fc.nat(8), fc.array(fc.array(intent)), (stock, batches) => {
      const [placed, failed] = [[], []];
      for (const batch of batches) {
        const stored = {
          orderIds: [...placed, ...failed].map(({ orderId }) => orderId),
          liveShopperIds: placed.map(({ shopperId }) => shopperId),
        };
        const judged = judgeIntents(
          { epoch: 2, remaining: stock - placed.length, endTime: new Date(0), isStopped: 0 },
          batch,
          stored,
        );
        placed.push(...judged.placed);
        failed.push(...judged.failed);
      }

      const current = batches.flat().filter(({ epoch }) => epoch === 2);
      const distinct = (intents, field) => new Set(intents.map((each) => each[field])).size;
      expect(placed).toHaveLength(Math.min(stock, distinct(current, 'shopperId')));
      expect(distinct(placed, 'shopperId')).toBe(placed.length);
      expect(placed.length + failed.length).toBe(distinct(current, 'orderId'));
    }),
    { seed: 8, numRuns: 500 },
  );
});

it('fails what a gate accepted after the sale was stopped', () => {
  const intents = [99, 101].map((acceptedAt) => ({
    orderId: `o${acceptedAt}`,
    shopperId: `s${acceptedAt}`,
    epoch: 1,
    acceptedAt,
  }));

  const judged = judgeIntents({ epoch: 1, remaining: 5, endTime: new Date(100), isStopped: 1 }, intents, {
    orderIds: [],
    liveShopperIds: [],
  });

  expect(judged).toEqual({ placed: [intents[0]], failed: [intents[1]] });
});
