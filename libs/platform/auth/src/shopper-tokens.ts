import { SETTINGS, setting } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createSigner } from 'fast-jwt';
import { hash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { createJwtVerifier, type JwtVerifier } from './jwt-verifier';

export const SHOPPER_SUBJECT_PREFIX = 'shopper:';
export const SHOPPER_TOKEN_SECONDS = 14 * 86_400;

const AUDIENCE = 'shopper';
const MAX_ID_LENGTH = 64;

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
  /** Revoking either ends the session. The first names this token, and the second all of the account's tokens. */
  subjects: [string, string];
  expiresAt: number;
}

/** An account's epoch is incremented when its password changes. A token that names no epoch is of the first. */
export const shopperAccountSubject = (id: string, epoch: number): string =>
  `${SHOPPER_SUBJECT_PREFIX}${id}:${epoch}`;

/** Signs and verifies the JWTs of shoppers. A shop's own login may sign them too, with the same secret. */
@Injectable()
export class ShopperTokens {
  private readonly verifyClaims: JwtVerifier;
  private readonly signClaims: (claims: Record<string, unknown>) => string;

  constructor(@Inject(SETTINGS) { SHOPPER_JWT_SECRET: key }: { SHOPPER_JWT_SECRET: string }) {
    this.verifyClaims = createJwtVerifier(key, AUDIENCE);
    this.signClaims = createSigner({
      key,
      algorithm: 'HS256',
      aud: AUDIENCE,
      expiresIn: SHOPPER_TOKEN_SECONDS * 1000,
    });
  }

  sign(shopperId: string, epoch: number): string {
    return this.signClaims({ sub: shopperId, epoch, jti: randomUUID() });
  }

  verify(token: string): ShopperSession | undefined {
    const { sub, name, exp, epoch } = this.verifyClaims(token) ?? {};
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
      subjects: [subject, shopperAccountSubject(id, typeof epoch === 'number' ? epoch : 0)],
      expiresAt: Math.min(Math.ceil(exp), Number.MAX_SAFE_INTEGER),
    };
  }
}

/** The prefix `brand:` is reserved, because shoppers and brands share the user service's author ids. */
export function isShopperId(id: string): boolean {
  if (id === '' || id.startsWith('brand:') || !id.isWellFormed()) return false;
  return id.length <= MAX_ID_LENGTH || Array.from(id).length <= MAX_ID_LENGTH;
}
