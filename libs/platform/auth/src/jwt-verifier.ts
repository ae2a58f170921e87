import { createVerifier } from 'fast-jwt';

/** Returns the claims of a token, or undefined if it is malformed, forged, expired or for another audience. */
export type JwtVerifier = (token: string) => Record<string, unknown> | undefined;

export function createJwtVerifier(key: string, audience: string): JwtVerifier {
  const verify: (token: string) => Record<string, unknown> = createVerifier({
    key,
    algorithms: ['HS256'],
    allowedAud: audience,
    requiredClaims: ['aud', 'exp', 'sub'],
  });
  return (token) => {
    try {
      return verify(token);
    } catch {
      // Not every error is a `TokenError`: fast-jwt throws a `RangeError` for a time that no `Date` can hold.
      return undefined;
    }
  };
}
