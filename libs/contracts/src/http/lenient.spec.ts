import { problemOf } from './issues';
import fc from 'fast-check';
import { z } from 'zod';
import { clearable, flag, id, list, optional, price, text } from './lenient';
import { fromCents } from './money';

describe('a price', () => {
  it('keeps every amount to the cent, as a number or as text', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 999_999_999_999 }), (cents) => {
        const written = `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
        expect(price.parse(written)).toBe(cents);
        expect(price.parse(Number(written))).toBe(cents);
        expect(fromCents(cents)).toBe(Number(written));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it("ignores a client's floating-point error", () => {
    expect(price.parse(0.1 + 0.2)).toBe(30);
  });

  it.each(['1.999', '1e3', '0x10', '12,50', '', ' ', -0.01, 1e10, true, [5]])('rejects %j', (value) => {
    expect(price.safeParse(value).success).toBe(false);
  });
});

describe('an unset field', () => {
  const fields = z.object({ kept: optional(id), cleared: clearable(id) });

  it.each([
    [{}, undefined],
    [{ kept: null, cleared: null }, undefined],
    [{ kept: '', cleared: '' }, null],
    [{ kept: ' ', cleared: ' ' }, null],
  ])('is read from %j', (sent, cleared) => {
    const read = fields.parse(sent);
    expect([read.kept, read.cleared]).toEqual([undefined, cleared]);
  });
});

it('counts an emoji as one character', () => {
  expect(text(3).safeParse('🍎🍎🍎').success).toBe(true);
  expect(text(3).safeParse('🍎🍎ab').success).toBe(false);
});

it('reads "0" and "false" as false', () => {
  expect(['0', 'false', 0, '1', 'true'].map((value) => flag.parse(value))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

it('drops unset elements of a list, and rejects a long one with one message', () => {
  expect(list(id, 2).parse(['1', null, '', 2])).toEqual([1, 2]);
  expect(
    list(id, 2)
      .safeParse(['a', 'b', 'c'])
      .error.issues.map((issue) => problemOf(issue)),
  ).toEqual([{ code: 'input.tooMany', params: { max: 2 } }]);
});
