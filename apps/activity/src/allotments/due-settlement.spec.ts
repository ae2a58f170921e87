import fc from 'fast-check';
import { dueSettlement } from './due-settlement';

it('never frees a unit that is or may be ordered, and ends with the paid ones, whenever it is asked', () => {
  const step = fc.constantFrom('place', 'place', 'pay', 'cancel', 'close', 'reconcile', 'reconcile');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.array(step, { maxLength: 30 }), (stock, steps) => {
      const sale = { skuId: 1, stock, remaining: stock, isClosed: 0, paid: 0, paidBeforeUpgrade: 0 };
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
        place: () => !sale.isClosed && sale.remaining > 0 && sale.remaining--,
        pay: () => unpaid() > 0 && sale.paid++,
        cancel: () => unpaid() > 0 && sale.remaining++,
        close: () => (sale.isClosed = 1),
        reconcile: () =>
          allotment.isFinal || (allotment = { ...allotment, ...dueSettlement(allotment, sale) }),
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
