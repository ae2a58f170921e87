import { SETTINGS, setting } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createSigner } from 'fast-jwt';
import { hash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { createJwtVerifier, type JwtVerifier } from './jwt-verifier';

export const SHOPPER_SUBJECT_PREFIX = 'shopper:';

const AUDIENCE = 'shopper';
const MAX_ID_LENGTH = 64;
const TTL_MS = 14 * 86_400_000;

/** The settings of a service that has routes for shoppers. */
export const shopperSettings = z.object({
  SHOPPER_JWT_SECRET: setting.secret(),
  LEGACY_URL: setting.url('http', 'https').optional(),
  LEGACY_SIGN_IN: z.stringbool('must be true or false').default(false),
});
export type ShopperSettings = z.infer<typeof shopperSettings>;

export interface Shopper {
  id: string;
  /** The `name` claim, which a shop's own login may add. */
  name?: string;
}

export interface ShopperSession extends Shopper {
  /** The key under which this token is revoked. */
  subject: string;
  expiresAt: number;
}

/** Signs and verifies the JWTs of shoppers. A shop's own login may sign them too, with the same secret. */
@Injectable()
export class ShopperTokens {
  private readonly verifyClaims: JwtVerifier;
  private readonly signClaims: (claims: Record<string, string>) => string;

  constructor(@Inject(SETTINGS) { SHOPPER_JWT_SECRET: key }: { SHOPPER_JWT_SECRET: string }) {
    this.verifyClaims = createJwtVerifier(key, AUDIENCE);
    this.signClaims = createSigner({ key, algorithm: 'HS256', aud: AUDIENCE, expiresIn: TTL_MS });
  }

  sign(shopperId: string): string {
    return this.signClaims({ sub: shopperId, jti: randomUUID() });
  }

  verify(token: string): ShopperSession | undefined {
    const { sub, name, exp } = this.verifyClaims(token) ?? {};
    // Many libraries write a numeric user id as a number.
    const id = Number.isSafeInteger(sub) ? String(sub) : sub;
    if (typeof id !== 'string' || !isShopperId(id)) return undefined;
    if (typeof exp !== 'number' || !Number.isFinite(exp)) return undefined;
    // The signature is left out of the hash, because one signature has several base64 encodings.
    const subject =
      SHOPPER_SUBJECT_PREFIX + hash('sha256', token.slice(0, token.lastIndexOf('.')), 'base64url');
    return {
      id,
      name: typeof name === 'string' ? name : undefined,
      subject,
      expiresAt: Math.min(Math.ceil(exp), Number.MAX_SAFE_INTEGER),
    };
  }
}

/** The prefix `brand:` is reserved, because shoppers and brands share the user service's author ids. */
export function isShopperId(id: string): boolean {
  if (id === '' || id.startsWith('brand:') || !id.isWellFormed()) return false;
  return id.length <= MAX_ID_LENGTH || Array.from(id).length <= MAX_ID_LENGTH;
}
