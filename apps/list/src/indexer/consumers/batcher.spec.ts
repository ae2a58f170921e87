import fc from 'fast-check';
import { Batcher } from './batcher';

it('covers each id by a run that began after the id was added, one run at a time', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.scheduler(),
      fc.array(fc.array(fc.nat(5), { minLength: 1 })),
      async (scheduler, edits) => {
        let clock = 0;
        let running = 0;
        const finished = [];
        const batcher = new Batcher(async (ids) => {
          const began = ++clock;
          expect(++running).toBe(1);
          await scheduler.schedule(Promise.resolve());
          running -= 1;
          finished.push({ began, ids });
        });

        const adds = edits.map(async (ids) => {
          await scheduler.schedule(Promise.resolve());
          const added = ++clock;
          await batcher.add(ids);
          expect(finished.some((run) => run.began > added && ids.every((id) => run.ids.includes(id)))).toBe(
            true,
          );
        });
        await scheduler.waitFor(Promise.all(adds));
      },
    ),
    { seed: 1 },
  );
});

it('splits what one batch read cannot hold, and goes on after a failed run', async () => {
  const run = jest.fn().mockRejectedValueOnce(new Error('failed')).mockResolvedValue(undefined);
  const batcher = new Batcher(run);
  const ids = (from) => Array.from({ length: 400 }, (_, index) => from + index);

  const outcomes = await Promise.allSettled([0, 400, 800].map((from) => batcher.add(ids(from))));

  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
  expect(run.mock.calls.map(([batch]) => batch.length)).toEqual([800, 400]);
});
