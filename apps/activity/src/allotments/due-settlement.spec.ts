import fc from 'fast-check';
import { computeDueSettlement } from './due-settlement';

it('never frees a unit that is or may be ordered, and ends with exactly the paid units, whenever it runs', () => {
  const step = fc.constantFrom('place', 'place', 'pay', 'cancel', 'close', 'reconcile', 'reconcile');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.array(step, { maxLength: 30 }), (stock, steps) => {
      const sale = { skuId: 1, stock, remaining: stock, isClosed: false, paid: 0, paidBeforeUpgrade: 0 };
      let allotment = {
        saleId: 1,
        skuId: 1,
        units: stock,
        taken: stock,
        sold: 0,
        version: 0,
        isFinal: false,
      };
      const unpaid = () => stock - sale.remaining - sale.paid;
      const actions = {
        place() {
          if (!sale.isClosed && sale.remaining > 0) sale.remaining -= 1;
        },
        pay() {
          if (unpaid() > 0) sale.paid += 1;
        },
        cancel() {
          if (unpaid() > 0) sale.remaining += 1;
        },
        close() {
          sale.isClosed = true;
        },
        reconcile() {
          if (!allotment.isFinal) allotment = { ...allotment, ...computeDueSettlement(allotment, sale) };
        },
      };

      for (const name of [...steps, 'close', ...Array(stock).fill('cancel'), 'reconcile']) {
        actions[name]();
        expect(allotment.units).toBeGreaterThanOrEqual(sale.isClosed ? stock - sale.remaining : stock);
        expect(allotment.sold).toBeLessThanOrEqual(sale.paid);
      }

      expect(allotment).toMatchObject({ units: sale.paid, sold: sale.paid, isFinal: true });
    }),
    { seed: 17, numRuns: 500 },
  );
});
