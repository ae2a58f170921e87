import { Code, Refusal } from '@huojia/model';
import type { FastifyRequest } from 'fastify';
import { errors, jwtVerify, SignJWT } from 'jose';
import { hash, timingSafeEqual } from 'node:crypto';
import type { ServiceSettings } from '../running/settings';

export const INNER_KEY_HEADER = 'x-inner-key';
const STAFF_AUDIENCE = 'staff';
const STAFF_TOKEN_LIFETIME = '12h';

export interface Staff {
  id: string;
  name: string;
}

const staffByRequest = new WeakMap<FastifyRequest, Staff>();

export function signStaffToken(staff: Staff, secret: string): Promise<string> {
  return new SignJWT({ name: staff.name })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(staff.id)
    .setAudience(STAFF_AUDIENCE)
    .setIssuedAt()
    .setExpirationTime(STAFF_TOKEN_LIFETIME)
    .sign(Buffer.from(secret));
}

export function signedInStaff(request: FastifyRequest): Staff {
  const staff = staffByRequest.get(request);
  if (!staff) throw new Error('This route is not guarded for staff');
  return staff;
}

/** Decided by the route's own pattern, so a new route is guarded by its path and no spelling of a URL slips by. */
export function audienceOf(route: string, openRoutes: readonly string[]): 'staff' | 'inner' | 'anyone' {
  if (openRoutes.includes(route)) return 'anyone';
  if (route.startsWith('/admin/')) return 'staff';
  return route.includes('/inner/') ? 'inner' : 'anyone';
}

export function checkInnerKey(request: FastifyRequest, settings: ServiceSettings): Refusal | undefined {
  const digest = (key: unknown): Buffer => hash('sha256', String(key), 'buffer');
  if (timingSafeEqual(digest(request.headers[INNER_KEY_HEADER]), digest(settings.INNER_KEY)))
    return undefined;
  return new Refusal(`${INNER_KEY_HEADER}: is missing or wrong`, Code.notAllowed);
}

export async function checkStaff(
  request: FastifyRequest,
  settings: ServiceSettings,
): Promise<Refusal | undefined> {
  const { token, authorization } = request.headers;
  const presented =
    typeof token === 'string' && token !== '' ? token : authorization?.replace(/^Bearer +/i, '');
  if (!presented) return new Refusal('token: is missing; sign in first', Code.notSignedIn);
  try {
    const { payload } = await jwtVerify<{ sub: string; name: string }>(
      presented,
      Buffer.from(settings.STAFF_JWT_SECRET),
      { algorithms: ['HS256'], audience: STAFF_AUDIENCE, requiredClaims: ['exp', 'sub', 'name'] },
    );
    staffByRequest.set(request, { id: payload.sub, name: payload.name });
    return undefined;
  } catch (error) {
    if (!(error instanceof errors.JOSEError)) throw error;
    return new Refusal('token: is not valid or has expired; sign in again', Code.notSignedIn);
  }
}
