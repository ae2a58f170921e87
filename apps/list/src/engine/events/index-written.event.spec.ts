import { parseWrite, serialiseWrite } from './index-written.event';

it('exchanges writes with instances of the first release', () => {
  const payload =
    '{"ticket":9,"previousTicket":7,"changes":[],"compared":{"skuIds":[1],"readAfter":5},"canWait":true}';

  expect(parseWrite(payload)).toMatchObject({ version: 9, previousVersion: 7, changes: [], canWait: true });
  expect(serialiseWrite(parseWrite(payload))).toBe(payload);
});

it('hides a rewrite from an instance of 0.1.0, which could not read it', () => {
  const write = { version: 7, previousVersion: 5, changes: [{ versions: [{ id: 1 }] }] };

  expect(JSON.parse(serialiseWrite(write))).not.toHaveProperty('changes');
  expect(parseWrite(serialiseWrite(write))).toEqual(write);
});
