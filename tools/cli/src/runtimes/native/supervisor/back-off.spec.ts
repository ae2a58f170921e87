import fc from 'fast-check';
import { afterCrash, afterRestart, isCrashLoop } from './back-off';

/** Crashes a process after each of these lifetimes, and returns what the supervisor made of each crash. */
function crashAfter(lifetimes) {
  let now = 0;
  let history;
  return lifetimes.map((lifetime) => {
    now += lifetime;
    const crashed = afterCrash(history, now);
    const delay = crashed.nextRestartAt - now;
    now = crashed.nextRestartAt;
    history = afterRestart(crashed, now);
    return { delay, isLoop: isCrashLoop(crashed, now), history, now };
  });
}

it('doubles the delay up to half a minute, and calls the third crash in a row a loop', () => {
  const crashes = crashAfter(Array(8).fill(500));
  expect(crashes.map(({ delay }) => delay / 1000)).toEqual([1, 2, 4, 8, 16, 30, 30, 30]);
  expect(crashes.map(({ isLoop }) => isLoop)).toEqual([false, false, ...Array(6).fill(true)]);
});

it('forgives any crashes once the process has stayed up for a minute, but goes on counting restarts', () => {
  const lifetimes = fc.array(fc.integer({ min: 0, max: 120_000 }), { minLength: 1, maxLength: 2000 });
  fc.assert(
    fc.property(lifetimes, (earlier) => {
      const [before, last] = crashAfter([...earlier, 60_000]).slice(-2);
      expect(isCrashLoop(before.history, before.now + 60_000)).toBe(false);
      expect(last).toMatchObject({ delay: 1000, isLoop: false, history: { restarts: earlier.length + 1 } });
    }),
    { seed: 22 },
  );
});
