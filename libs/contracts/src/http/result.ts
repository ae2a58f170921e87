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
  | { code: Code; message: string; data: null; ok: false };

/** An expected error, such as bad input or a sold-out sale. It is returned, and only unexpected errors are thrown. */
export class Rejection {
  constructor(
    readonly message: string,
    readonly code: Code = Code.badInput,
  ) {}

  /** gmall clients read an error's message only from an HTTP 200. */
  get httpStatus(): number {
    return this.code >= 400 ? this.code : 200;
  }
}

export const NO_SUCH_ROUTE = new Rejection('There is no such route', Code.noSuchRoute);

export function toResult<T>(outcome: T | Rejection): Result<T> {
  return outcome instanceof Rejection
    ? { code: outcome.code, message: outcome.message, data: null, ok: false }
    : { code: Code.ok, message: '成功', data: outcome, ok: true };
}

export function resultOf(data: z.ZodType): z.ZodType {
  return z.object({ code: z.int(), message: z.string(), data: data.nullable(), ok: z.boolean() });
}
