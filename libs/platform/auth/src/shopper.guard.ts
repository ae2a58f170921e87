import { Rejection } from '@huojia/contracts';
import { SETTINGS } from '@huojia/platform/runtime';
import { createParamDecorator, Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LegacySignIn } from './legacy-sign-in';
import { ShopperTokens, type Shopper, type ShopperSettings } from './shopper-tokens';
import { tokenOf } from './token-of';
import { INVALID_TOKEN, MISSING_TOKEN } from './token-rejections';

/** The request's property that holds the signed-in shopper. */
export const SHOPPER = 'shopper';

/**
 * Tells whether a shopper has signed out of a token, or changed their password since it was issued.
 * A service that has routes for shoppers must provide it.
 */
export abstract class ShopperRevocations {
  /** Returns a promise only while the list is first loaded, because a flash sale cannot afford one per request. */
  abstract includesAny(subjects: readonly string[]): boolean | Promise<boolean>;
}

export const shopperOf = (request: FastifyRequest): Shopper | null => request.getDecorator(SHOPPER);

export function signedInShopper(request: FastifyRequest): Shopper {
  const shopper = shopperOf(request);
  if (!shopper) throw new Error('This route is not guarded for shoppers');
  return shopper;
}

/** Injects the signed-in `Shopper` into the handler of a `@ForShoppers()` route. */
export const CurrentShopper = createParamDecorator((_: unknown, context) =>
  signedInShopper(context.getArgByIndex<FastifyRequest>(0)),
);

/** Admits a shopper whose token is valid and has not been revoked, or with LEGACY_SIGN_IN, one whom the old shop knows. */
@Injectable()
export class ShopperGuard implements OnApplicationShutdown {
  private readonly legacySignIn?: LegacySignIn;

  constructor(
    private readonly tokens: ShopperTokens,
    private readonly revocations: ShopperRevocations,
    @Inject(SETTINGS) { LEGACY_SIGN_IN, LEGACY_URL }: ShopperSettings,
  ) {
    if (!LEGACY_SIGN_IN) return;
    if (!LEGACY_URL) throw new Error('Bad settings: LEGACY_SIGN_IN needs LEGACY_URL.');
    this.legacySignIn = new LegacySignIn(LEGACY_URL);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.legacySignIn?.close();
  }

  check(request: FastifyRequest): Rejection | undefined | Promise<Rejection | undefined> {
    const token = tokenOf(request);
    if (!token) return MISSING_TOKEN;
    const shopper = this.tokens.verify(token);
    if (!shopper) return this.checkLegacyToken(request, token);
    request.setDecorator(SHOPPER, shopper);
    const isRevoked = this.revocations.includesAny(shopper.subjects);
    return isRevoked instanceof Promise ? isRevoked.then(rejectIf) : rejectIf(isRevoked);
  }

  private async checkLegacyToken(request: FastifyRequest, token: string): Promise<Rejection | undefined> {
    const holder = await this.legacySignIn?.findHolder(token, request.ip);
    if (!holder) return INVALID_TOKEN;
    if (holder instanceof Rejection) return holder;
    request.setDecorator(SHOPPER, holder);
    return undefined;
  }
}

const rejectIf = (isRevoked: boolean): Rejection | undefined => (isRevoked ? INVALID_TOKEN : undefined);
