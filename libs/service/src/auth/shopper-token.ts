import { createSigner, createVerifier, TokenError } from 'fast-jwt';
import { hash, randomUUID } from 'node:crypto';

export const SHOPPER_SUBJECT_PREFIX = 'shopper:';

const AUDIENCE = 'shopper';
const MAX_ID_LENGTH = 64;
const LIFETIME_MS = 14 * 86_400_000;

export interface Shopper {
  id: string;
  /** The `name` claim, which a shop's own login may add. */
  name?: string;
  /** By which this sign-in is revoked. */
  subject: string;
  expiresAt: number;
}

/** Not jose, whose WebCrypto calls cost more than all the rest of a buy attempt. */
export class ShopperTokens {
  private readonly verify: (token: string) => { sub?: unknown; name?: unknown; exp: number };
  private readonly signClaims: (claims: Record<string, string>) => string;

  constructor(key: string) {
    this.verify = createVerifier({
      key,
      algorithms: ['HS256'],
      allowedAud: AUDIENCE,
      requiredClaims: ['aud', 'exp', 'sub'],
    });
    this.signClaims = createSigner({ key, algorithm: 'HS256', aud: AUDIENCE, expiresIn: LIFETIME_MS });
  }

  sign(shopperId: string): string {
    return this.signClaims({ sub: shopperId, jti: randomUUID() });
  }

  read(token: string): Shopper | undefined {
    try {
      const { sub, name, exp } = this.verify(token);
      // Many libraries write a numeric user id as a number.
      const id = Number.isSafeInteger(sub) ? String(sub) : sub;
      if (typeof id !== 'string' || !isShopperId(id) || !Number.isFinite(exp)) return undefined;
      // Of what is signed, since a signature has several spellings.
      const subject =
        SHOPPER_SUBJECT_PREFIX + hash('sha256', token.slice(0, token.lastIndexOf('.')), 'base64url');
      return {
        id,
        name: typeof name === 'string' ? name : undefined,
        subject,
        expiresAt: Math.min(Math.ceil(exp), Number.MAX_SAFE_INTEGER),
      };
    } catch (error) {
      if (error instanceof TokenError) return undefined;
      throw error;
    }
  }
}

export function isShopperId(id: string): boolean {
  if (id === '' || id.startsWith('brand:') || !id.isWellFormed()) return false;
  return id.length <= MAX_ID_LENGTH || Array.from(id).length <= MAX_ID_LENGTH;
}
