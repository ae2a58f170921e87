/**
 * Request fields as gmall clients send them: numbers in strings, and "" or null for unset. OpenAPI gives each field
 * its plain type, which is what a generated client should send.
 */
import { z } from 'zod';
import { describedAs } from './described-as';
import { MAX_PRICE, toCents, type Cents } from './money';

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)\s*$/;
const MAX_INT = 2_147_483_647;
const FLAGS = new Map<unknown, boolean>([
  [1, true],
  ['1', true],
  ['true', true],
  [0, false],
  ['0', false],
  ['false', false],
]);

const isBlank = (value: unknown): boolean => typeof value === 'string' && value.trim() === '';

const mustBe = (what: string): { error: (issue: { input: unknown }) => string } => ({
  error: ({ input }) => (input == null || isBlank(input) ? 'is required' : `must be ${what}`),
});

export function number(min: number, max: number): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value),
    z.number(mustBe('a number')).min(min, `must be at least ${min}`).max(max, `must be at most ${max}`),
  );
}

export function integer(min: number, max: number = MAX_INT): z.ZodType<number> {
  return number(min, max).refine(Number.isInteger, 'must be a whole number').meta({ type: 'integer' });
}

export const id = integer(1, Number.MAX_SAFE_INTEGER);

export const price: z.ZodType<Cents> = number(0, MAX_PRICE)
  .transform(toCents)
  .refine(Number.isInteger, 'must have at most two decimals');

export const flag: z.ZodType<boolean> = z.preprocess(
  (value) => FLAGS.get(value) ?? value,
  z.boolean(mustBe('true or false')),
);

/** Trimmed text. Its length counts characters as MySQL does, so an emoji is one. */
export function text(maxLength: number): z.ZodType<string> {
  return z.preprocess(
    (value) => (typeof value === 'number' ? String(value) : value),
    z
      .string(mustBe('text'))
      .trim()
      .overwrite((value) => value.toWellFormed())
      .min(1, 'is required')
      .refine(
        (value) =>
          value.length <= maxLength ||
          (value.length <= 2 * maxLength && Array.from(value).length <= maxLength),
        `must have at most ${maxLength} characters`,
      )
      .meta({ maxLength }),
  );
}

/** Absent, null and "" all mean unset. */
export function optional<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return z
    .preprocess((value) => (value === null || isBlank(value) ? undefined : value), schema.optional())
    .optional();
}

/** For updates: absent and null leave the stored value (undefined), and "" clears it (null). */
export function clearable<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | null | undefined>> {
  const field = z.preprocess((value) => (isBlank(value) ? null : (value ?? undefined)), schema.nullish());
  return describedAs(field, z.union([schema, z.literal('')])).optional();
}

/** A list without its unset elements. One value stands for a list of one. */
export function list<T>(element: z.ZodType<T>, maxLength: number): z.ZodType<T[]> {
  return z.preprocess(
    (value, context) => {
      const elements = [value].flat().filter((each) => each != null && !isBlank(each));
      if (elements.length <= maxLength) return elements;
      context.addIssue(`must have at most ${maxLength} elements`);
      return [];
    },
    z.array(element).meta({ maxItems: maxLength }),
  );
}
