import { range } from 'es-toolkit';
import { inSlices } from './in-slices';

it('visits every item in order, and lets other work run before the end', async () => {
  const seen = [];
  let seenBeforeOtherWork;
  setImmediate(() => (seenBeforeOtherWork = seen.length));

  await inSlices(range(1000), (item) => seen.push(item));

  expect(seen).toEqual(range(1000));
  expect(seenBeforeOtherWork).toBeLessThan(1000);
});
