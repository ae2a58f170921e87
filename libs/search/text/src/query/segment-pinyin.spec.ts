import fc from 'fast-check';
import { segmentPinyin, SYLLABLES } from './segment-pinyin';

const segment = (letters, ...known) =>
  segmentPinyin(letters, new Set(known)).map((pieces) => pieces.map(({ text }) => text).join(' '));

it.each([
  ['yurongfu', 'yu rong fu'],
  ['dangaohe', 'dan gao he'],
  ['lvcha', 'lu cha'],
  ['baiseusbchongdianqi', 'bai se usb chong dian qi'],
])('segments %s', (letters, best) => {
  expect(segment(letters)[0]).toBe(best);
});

it('keeps both segmentations of an ambiguous boundary', () => {
  expect(segment('fangan')).toEqual(['fan gan', 'fang an']);
});

it("recognises the catalogue's own words among the syllables", () => {
  expect(segment('nimbusshouji', 'nimbus')[0]).toBe('nimbus shou ji');
});

it.each(['wireless', 'keyboard', 'border', 'strength', 'x', 'привет'])(
  'does not take %s for pinyin',
  (letters) => {
    expect(segment(letters)).toEqual([]);
  },
);

it('segments any run of syllables as syllables that spell it', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SYLLABLES), { minLength: 2, maxLength: 10 }), (syllables) => {
      const letters = syllables.join('');
      const spellings = segmentPinyin(letters).map((pieces) => pieces.map(({ text }) => text).join(''));
      expect(new Set(spellings)).toEqual(new Set([letters]));
    }),
    { seed: 5, numRuns: 500 },
  );
});
