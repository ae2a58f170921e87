/**
 * Request fields as gmall clients send them: numbers in strings, and "" or null for unset. OpenAPI gives each field
 * its plain type, which is what a generated client should send.
 */
import { z } from 'zod';
import { describedAs } from './described-as';
import { issue } from './issues';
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

const requiredOr = (wrongType: string): { error: (found: { input: unknown }) => string } => ({
  error: ({ input }) => (input == null || isBlank(input) ? issue('input.required', {}) : wrongType),
});

export function number(min: number, max: number): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value),
    z
      .number(requiredOr(issue('input.notNumber', {})))
      .min(min, issue('input.tooSmall', { min }))
      .max(max, issue('input.tooLarge', { max })),
  );
}

export function integer(min: number, max: number = MAX_INT): z.ZodType<number> {
  return number(min, max).refine(Number.isInteger, issue('input.notWhole', {})).meta({ type: 'integer' });
}

export const id = integer(1, Number.MAX_SAFE_INTEGER);

export const price: z.ZodType<Cents> = number(0, MAX_PRICE)
  .transform(toCents)
  .refine(Number.isInteger, issue('input.tooPrecise', {}));

export const flag: z.ZodType<boolean> = z.preprocess(
  (value) => FLAGS.get(value) ?? value,
  z.boolean(requiredOr(issue('input.notFlag', {}))),
);

/** Trimmed text. Its length counts characters as MySQL does, so an emoji is one. */
export function text(maxLength: number): z.ZodType<string> {
  return z.preprocess(
    (value) => (typeof value === 'number' ? String(value) : value),
    z
      .string(requiredOr(issue('input.notText', {})))
      .trim()
      .overwrite((value) => value.toWellFormed())
      .min(1, issue('input.required', {}))
      .refine(
        (value) =>
          value.length <= maxLength ||
          (value.length <= 2 * maxLength && Array.from(value).length <= maxLength),
        issue('input.tooLong', { max: maxLength }),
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
      context.addIssue(issue('input.tooMany', { max: maxLength }));
      return [];
    },
    z.array(element).meta({ maxItems: maxLength }),
  );
}
