import { Role, STAFF_KEY_ID } from '@huojia/contracts';
import { SETTINGS, type ServiceSettings } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { createSigner } from 'fast-jwt';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { createJwtVerifier, type JwtVerifier } from './jwt-verifier';

export const STAFF_TOKEN_SECONDS = 12 * 3600;
export const UPLOAD_COOKIE = 'huojia_upload';

/** An `upload` token lives in a cookie, and opens only the upload route. */
type Audience = 'staff' | 'upload';

/** A member of staff, or the holder of an API key. */
export interface Staff {
  kind: 'staff' | 'key';
  id: string;
  name: string;
  role: Role;
}

export interface StaffSession {
  staff: Staff;
  /** Revoking either ends the session. The first names this token, and the second all of the account's tokens. */
  subjects: [string, string];
  expiresAt: number;
}

/** An account's epoch is incremented when its password or role changes. */
export const accountSubject = (id: string | number, epoch: number): string => `staff:${id}:${epoch}`;

const Claims = z.object({
  sub: z.string(),
  jti: z.string(),
  exp: z.number(),
  name: z.string(),
  role: Role,
  epoch: z.int(),
});

/** Signs and verifies the JWTs of staff. */
@Injectable()
export class StaffTokens {
  private readonly signClaims: (claims: Record<string, unknown>) => string;
  private readonly verifiers: Record<Audience, JwtVerifier>;

  constructor(@Inject(SETTINGS) { STAFF_JWT_SECRET: key }: ServiceSettings) {
    this.verifiers = { staff: createJwtVerifier(key, 'staff'), upload: createJwtVerifier(key, 'upload') };
    this.signClaims = createSigner({
      key,
      algorithm: 'HS256',
      kid: STAFF_KEY_ID,
      expiresIn: STAFF_TOKEN_SECONDS * 1000,
    });
  }

  /** Both tokens have the same id, so that signing out revokes both. */
  sign({ id, name, role }: Omit<Staff, 'kind'>, epoch: number): Record<Audience, string> {
    const claims = { sub: id, name, role, epoch, jti: randomUUID() };
    return {
      staff: this.signClaims({ ...claims, aud: 'staff' }),
      upload: this.signClaims({ ...claims, aud: 'upload' }),
    };
  }

  verify(token: string, audience: Audience): StaffSession | undefined {
    const claims = Claims.safeParse(this.verifiers[audience](token)).data;
    if (!claims) return undefined;
    return {
      staff: { kind: 'staff', id: claims.sub, name: claims.name, role: claims.role },
      subjects: [`token:${claims.jti}`, accountSubject(claims.sub, claims.epoch)],
      expiresAt: claims.exp,
    };
  }
}
