import type { ErrorDetail } from '@huojia/contracts';
import type { Problem } from '@huojia/messages';
import type { z } from 'zod';
import { say } from './terminal/language';

/** It is worded by the shop, whose release may have codes that this one lacks. */
export type ShopError = z.infer<typeof ErrorDetail>;

/** An error that the user can act on. Only its message is printed, with no stack trace. */
export class CommandError extends Error {
  /**
   * @param exitCode 1 for a failure, 2 for wrong usage
   * @param shopErrors the shop's own reasons, if it refused a request
   */
  constructor(
    readonly problem: Problem,
    readonly exitCode: 1 | 2 = 1,
    readonly shopErrors: readonly ShopError[] = [],
  ) {
    super(say(problem));
  }
}
