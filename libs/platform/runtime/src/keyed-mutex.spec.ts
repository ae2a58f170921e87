import fc from 'fast-check';
import { KeyedMutex } from './keyed-mutex';

it('runs the work of one key in order and never at once, also after a failure', async () => {
  const tasks = fc.array(fc.record({ key: fc.nat(2), fails: fc.boolean() }), { maxLength: 12 });
  const property = fc.asyncProperty(fc.scheduler(), tasks, async (scheduler, planned) => {
    const mutex = new KeyedMutex();
    const steps = [[], [], []];
    const runs = planned.map(({ key, fails }, index) =>
      mutex.runExclusive(key, async () => {
        steps[key].push(index);
        await scheduler.schedule(Promise.resolve());
        steps[key].push(index);
        if (fails) throw new Error('failed');
      }),
    );
    await scheduler.waitFor(Promise.allSettled(runs));

    for (const key of [0, 1, 2]) {
      expect(steps[key]).toEqual(planned.flatMap((task, index) => (task.key === key ? [index, index] : [])));
      expect(mutex.isLocked(key)).toBe(false);
    }
  });
  await fc.assert(property, { seed: 18 });
});
