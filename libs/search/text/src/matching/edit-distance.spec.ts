import { editDistanceWithin } from './edit-distance';

it.each([
  ['phone', 'phone', 1, 0],
  ['phone', 'phones', 1, 1],
  ['phone', 'hone', 1, 1],
  ['phone', 'phane', 1, 1],
  ['phone', 'hpone', 1, 1],
  ['wireless', 'iwrelses', 2, 2],
  ['wireless', 'iwrelses', 1, undefined],
  ['phone', 'plane', 1, undefined],
  // A transposed pair cannot be edited again, so this takes three edits.
  ['ca', 'abc', 2, undefined],
])('measures %s against %s, up to %d edits', (first, second, maxEdits, edits) => {
  expect(editDistanceWithin(first, second, maxEdits)).toBe(edits);
});
