import { Role } from '@huojia/model';
import { errors, jwtVerify, SignJWT } from 'jose';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';

export const STAFF_TOKEN_SECONDS = 12 * 3600;
export const UPLOAD_COOKIE = 'huojia_upload';

type Audience = 'staff' | 'upload';

/** A member of staff, or the holder of an API key. */
export interface Staff {
  kind: 'staff' | 'key';
  id: string;
  name: string;
  role: Role;
}

export interface SignIn {
  staff: Staff;
  /** Revoking either ends it: the first is its own, and the second is shared by the account's other sign-ins. */
  subjects: [string, string];
  expiresAt: number;
}

/** An account's epoch moves on when its password or role changes. */
export const accountSubject = (id: string | number, epoch: number): string => `staff:${id}:${epoch}`;

const Claims = z.object({
  sub: z.string(),
  jti: z.string(),
  exp: z.number(),
  name: z.string(),
  role: Role,
  epoch: z.int(),
});

export async function signStaffTokens(
  { id, name, role }: Omit<Staff, 'kind'>,
  epoch: number,
  secret: string,
): Promise<Record<Audience, string>> {
  const jti = randomUUID();
  const sign = (audience: Audience): Promise<string> =>
    new SignJWT({ name, role, epoch, jti })
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(id)
      .setAudience(audience)
      .setIssuedAt()
      .setExpirationTime(`${STAFF_TOKEN_SECONDS}s`)
      .sign(Buffer.from(secret));
  return { staff: await sign('staff'), upload: await sign('upload') };
}

export async function readStaffToken(
  token: string,
  audience: Audience,
  secret: string,
): Promise<SignIn | undefined> {
  try {
    const { payload } = await jwtVerify(token, Buffer.from(secret), { algorithms: ['HS256'], audience });
    const claims = Claims.safeParse(payload).data;
    return (
      claims && {
        staff: { kind: 'staff', id: claims.sub, name: claims.name, role: claims.role },
        subjects: [`token:${claims.jti}`, accountSubject(claims.sub, claims.epoch)],
        expiresAt: claims.exp,
      }
    );
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
