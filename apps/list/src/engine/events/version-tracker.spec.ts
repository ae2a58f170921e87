import fc from 'fast-check';
import { VersionTracker } from './version-tracker';

it('is complete as of the last poll whose versions have all arrived, in whatever order they come', () => {
  const step = fc.tuple(fc.constantFrom('take', 'receive', 'poll'), fc.nat(50));
  fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const tracker = new VersionTracker();
      const inTransit = [];
      const polls = [];
      let last = 0;
      steps.forEach(([action, number], now) => {
        if (action === 'take') {
          inTransit.push([last, last + 1 + number]);
          last += 1 + number;
        } else if (action === 'poll') {
          polls.push({ now, last });
          expect(tracker.recordLatest(last, now)).toBe(false);
        } else if (inTransit.length > 0)
          tracker.recordReceived(...inTransit.splice(number % inTransit.length, 1)[0]);

        const complete = polls.findLast((poll) => inTransit.every(([, version]) => version > poll.last));
        expect(tracker.completeAsOf).toBe(complete?.now ?? -Infinity);
      });
    }),
    { seed: 12, numRuns: 300 },
  );
});

it('gives up once on a version that never arrives, and then goes on with the later ones', () => {
  const tracker = new VersionTracker();
  tracker.recordReceived(10, 20);

  const gaveUp = [tracker.recordLatest(10, 0), tracker.recordLatest(20, 14_000)];
  expect([gaveUp, tracker.completeAsOf]).toEqual([[false, false], -Infinity]);

  expect([tracker.recordLatest(20, 16_000), tracker.recordLatest(20, 40_000)]).toEqual([true, false]);
  expect([tracker.completeUpTo, tracker.completeAsOf]).toEqual([20, 40_000]);
});
