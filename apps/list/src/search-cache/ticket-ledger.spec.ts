import fc from 'fast-check';
import { TicketLedger } from './ticket-ledger';

it('is complete as of the last sighting whose tickets have all been heard of, in whatever order they come', () => {
  const step = fc.tuple(fc.constantFrom('take', 'hear', 'sight'), fc.nat(50));
  fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const [ledger, unheard, sightings] = [new TicketLedger(), [], []];
      let last = 0;
      steps.forEach(([action, number], now) => {
        if (action === 'take') unheard.push([last, (last += 1 + number)]);
        else if (action === 'sight') {
          sightings.push({ now, last });
          expect(ledger.sight(last, now)).toBe(false);
        } else if (unheard.length > 0) ledger.hear(...unheard.splice(number % unheard.length, 1)[0]);

        const complete = sightings.findLast((each) => unheard.every(([, ticket]) => ticket > each.last));
        expect(ledger.completeAsOf).toBe(complete?.now ?? -Infinity);
      });
    }),
    { seed: 12, numRuns: 300 },
  );
});

it('gives up a ticket that is never heard of, once, and then goes on with the later ones', () => {
  const ledger = new TicketLedger();
  ledger.hear(10, 20);

  const gaveUp = [ledger.sight(10, 0), ledger.sight(20, 14_000)];
  expect([gaveUp, ledger.completeAsOf]).toEqual([[false, false], -Infinity]);

  expect([ledger.sight(20, 16_000), ledger.sight(20, 40_000)]).toEqual([true, false]);
  expect([ledger.heardUpTo, ledger.completeAsOf]).toEqual([20, 40_000]);
});
