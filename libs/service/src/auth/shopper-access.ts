import { Code, Refusal } from '@huojia/model';
import type { FastifyRequest } from 'fastify';
import type { Shopper, ShopperTokens } from './shopper-token';
import { tokenOf } from './token-of';

const MISSING = new Refusal('token: is missing; sign in first', Code.notSignedIn);
const INVALID = new Refusal('token: is not valid or has expired; sign in again', Code.notSignedIn);

/** A property and not a WeakMap, whose entries a rush of requests makes costly to collect. */
export const SHOPPER = 'shopper';

/** A service that has a route for shoppers must provide one. */
export abstract class ShopperSignOuts {
  /** Gives a promise only while the list is still being loaded, since buying cannot afford one on each request. */
  abstract has(subject: string): boolean | Promise<boolean>;
}

export function signedInShopper(request: FastifyRequest): Shopper {
  const shopper = request.getDecorator<Shopper | null>(SHOPPER);
  if (!shopper) throw new Error('This route is not guarded for shoppers');
  return shopper;
}

export class ShopperGuard {
  constructor(
    private readonly tokens: ShopperTokens,
    private readonly signOuts: ShopperSignOuts,
  ) {}

  check(request: FastifyRequest): Refusal | undefined | Promise<Refusal | undefined> {
    const token = tokenOf(request);
    if (!token) return MISSING;
    const shopper = this.tokens.read(token);
    if (!shopper) return INVALID;
    request.setDecorator(SHOPPER, shopper);
    const verdictIf = (isSignedOut: boolean): Refusal | undefined => (isSignedOut ? INVALID : undefined);
    const isSignedOut = this.signOuts.has(shopper.subject);
    return isSignedOut instanceof Promise ? isSignedOut.then(verdictIf) : verdictIf(isSignedOut);
  }
}
