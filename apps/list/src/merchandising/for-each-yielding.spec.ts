import { range } from 'es-toolkit';
import { forEachYielding } from './for-each-yielding';

it('visits every item in order, and lets other work run before the end', async () => {
  const seen = [];
  let seenBeforeOtherWork;
  setImmediate(() => (seenBeforeOtherWork = seen.length));

  await forEachYielding(range(1000), (item) => seen.push(item));

  expect(seen).toEqual(range(1000));
  expect(seenBeforeOtherWork).toBeLessThan(1000);
});
