import {
  describeProblems,
  problem,
  toWorded,
  type Language,
  type Problem,
  type WordedProblem,
} from '@huojia/messages';
import { z } from 'zod';

/** The `code` of a response. Codes below 400 are sent with HTTP 200, and the others are also the HTTP status. */
export const Code = {
  ok: 200,
  badInput: 201,
  notSignedIn: 208,
  notAllowed: 209,
  saleNotStarted: 210,
  queued: 211,
  alreadyOrdered: 212,
  soldOut: 213,
  saleEnded: 214,
  wrongCaptcha: 217,
  refundNeeded: 218,
  noSuchRoute: 404,
  tooLarge: 413,
  rateLimited: 429,
  internalError: 500,
  unavailable: 503,
} as const;
export type Code = (typeof Code)[keyof typeof Code];

/** gmall's response envelope. Routes that are declared `bare` return their data without it. */
export type Result<T> =
  | { code: typeof Code.ok; message: string; data: T; ok: true }
  | { code: Code; message: string; data: null; ok: false; errors?: WordedProblem[] };

/** An expected error, such as bad input or a sold-out sale. It is returned, and only unexpected errors are thrown. */
export class Rejection {
  readonly problems: readonly Problem[];
  /** In English. */
  readonly message: string;

  constructor(
    cause: Problem | Problem[],
    readonly code: Code = Code.badInput,
  ) {
    this.problems = [cause].flat();
    this.message = describeProblems(this.problems, 'en');
  }

  /** gmall clients read an error's message only from an HTTP 200. */
  get httpStatus(): number {
    return this.code >= 400 ? this.code : 200;
  }
}

export const NO_SUCH_ROUTE = new Rejection(problem('http.noSuchRoute', {}), Code.noSuchRoute);

export function toResult<T>(outcome: T | Rejection): Result<T> {
  return outcome instanceof Rejection
    ? {
        code: outcome.code,
        message: outcome.message,
        data: null,
        ok: false,
        ...wordErrors(outcome.problems, 'en'),
      }
    : { code: Code.ok, message: '成功', data: outcome, ok: true };
}

/** The part of an error's envelope that depends on the language. */
export function wordErrors(
  problems: readonly Problem[],
  language: Language,
): { message?: string; errors?: WordedProblem[] } {
  if (problems.length === 0) return {};
  return {
    message: describeProblems(problems, language),
    errors: problems.map((each) => toWorded(each, language)),
  };
}

export const ErrorDetail = z.object({
  code: z.string().describe('It stays the same in later releases, as in `input.required`'),
  params: z.record(z.string(), z.unknown().describe('Any value that the message names')),
  field: z.string().optional().describe("The path of the request's field, as in `items[2].price`"),
  message: z.string().describe('For a person, in the language of `Accept-Language`'),
});

const errors = z.array(ErrorDetail).optional().describe('The causes of a rejection');

const ResultCode = z.int32().meta({
  id: 'ResultCode',
  description:
    '200 success; 201 bad input or not found; 208 not signed in; 209 not allowed; 210 sale not started; 211 queued; ' +
    '212 already has an order; 213 sold out; 214 sale ended; 217 wrong captcha; 218 paid too late, and to be refunded. ' +
    'These come with HTTP 200. A code of 400 or more is also the HTTP status',
});

export function resultOf(data: z.ZodType): z.ZodType {
  return z.object({
    code: ResultCode,
    message: z.string(),
    data: data instanceof z.ZodNull || data instanceof z.ZodNullable ? data : data.nullable(),
    ok: z.boolean(),
    errors,
  });
}

/** The envelope of every rejection. */
export const ErrorResult = z.object({
  code: ResultCode,
  message: z.string().describe('The cause. In English, for bad input, it starts with the name of the field'),
  data: z.null(),
  ok: z.boolean().describe('Always false'),
  errors,
});
