import fc from 'fast-check';
import { decideOrders } from './decide-orders';

const countDistinct = (reservations, field) => new Set(reservations.map((each) => each[field])).size;

it('never oversells or gives a shopper two orders, however attempts are repeated and batched', () => {
  const reservation = fc
    .tuple(fc.nat(7), fc.nat(2), fc.constantFrom(1, 2, 2, 2))
    .map(([shopper, attempt, epoch]) => ({
      orderId: `${epoch} ${shopper} ${attempt}`,
      shopperId: `s${shopper}`,
      epoch,
      acceptedAt: 0,
    }));
  fc.assert(
    fc.property(fc.nat(8), fc.array(fc.array(reservation)), (stock, batches) => {
      const placed = [];
      const failed = [];
      for (const batch of batches) {
        const sale = { epoch: 2, remaining: stock - placed.length, endTime: new Date(0), isStopped: false };
        const decided = decideOrders(sale, batch, {
          storedOrderIds: [...placed, ...failed].map(({ orderId }) => orderId),
          shoppersWithLiveOrder: placed.map(({ shopperId }) => shopperId),
          isSkuWithdrawn: false,
        });
        placed.push(...decided.placed);
        failed.push(...decided.failed);
      }

      const ofCurrentEpoch = batches.flat().filter(({ epoch }) => epoch === 2);
      expect(placed).toHaveLength(Math.min(stock, countDistinct(ofCurrentEpoch, 'shopperId')));
      expect(countDistinct(placed, 'shopperId')).toBe(placed.length);
      expect(placed.length + failed.length).toBe(countDistinct(ofCurrentEpoch, 'orderId'));
    }),
    { seed: 8, numRuns: 500 },
  );
});

it('fails an order whose unit was reserved after the sale was stopped', () => {
  const [inTime, tooLate] = [99, 101].map((acceptedAt) => ({
    orderId: `o${acceptedAt}`,
    shopperId: `s${acceptedAt}`,
    epoch: 1,
    acceptedAt,
  }));
  const sale = { epoch: 1, remaining: 5, endTime: new Date(100), isStopped: true };

  const decided = decideOrders(sale, [inTime, tooLate], {
    storedOrderIds: [],
    shoppersWithLiveOrder: [],
    isSkuWithdrawn: false,
  });

  expect(decided).toEqual({ placed: [inTime], failed: [tooLate] });
});
