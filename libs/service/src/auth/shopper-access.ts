import { Code, Refusal } from '@huojia/model';
import type { FastifyRequest } from 'fastify';
import { tokenOf, trust } from './access';
import type { Shopper, ShopperTokens } from './shopper-token';

const MISSING = new Refusal('token: is missing; sign in first', Code.notSignedIn);
const INVALID = new Refusal('token: is not valid or has expired; sign in again', Code.notSignedIn);

/** A property and not a WeakMap, whose entries a rush of requests makes costly to collect. */
export const SHOPPER = 'shopper';

export function signedInShopper(request: FastifyRequest): Shopper {
  const shopper = request.getDecorator<Shopper | null>(SHOPPER);
  if (!shopper) throw new Error('This route is not guarded for shoppers');
  return shopper;
}

/** A service that has no secret for shoppers' tokens lets none in. Only one that has just started must wait. */
export function checkShopper(
  request: FastifyRequest,
  tokens: ShopperTokens | undefined,
): Refusal | undefined | Promise<Refusal | undefined> {
  const token = tokenOf(request);
  if (!token) return MISSING;
  const shopper = tokens?.read(token);
  if (!shopper) return INVALID;
  request.setDecorator(SHOPPER, shopper);
  const verdictIf = (isRevoked?: boolean): Refusal | undefined => (isRevoked ? INVALID : undefined);
  const isRevoked = trust.isRevoked?.([shopper.subject]);
  return isRevoked instanceof Promise ? isRevoked.then(verdictIf) : verdictIf(isRevoked);
}
