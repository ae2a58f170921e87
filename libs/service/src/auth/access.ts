import { Code, Refusal, ROLES, type Role } from '@huojia/model';
import { RouteConfig } from '@nestjs/platform-fastify';
import { parse as parseCookies } from 'cookie';
import type { FastifyRequest } from 'fastify';
import { hash, timingSafeEqual } from 'node:crypto';
import type { ServiceSettings } from '../running/settings';
import { readStaffToken, UPLOAD_COOKIE, type Staff } from './staff-token';

export const INNER_KEY_HEADER = 'x-inner-key';
export const API_KEY_PREFIX = 'hjk_';

interface Access {
  /** By default a GET is for viewers, and any other method for editors. */
  role?: Role;
  /** gmall's upload fields send no header. */
  takesCookie?: boolean;
  /** Even a sign-in that was ended will do, since this must answer while the database is down. */
  isHealth?: boolean;
}

/** For a route under /admin whose method misleads, or that is for admins only. */
export function Allow(access: Access): MethodDecorator {
  return RouteConfig({ access });
}

/** What a service knows beyond a token's signature. Each is set by the part that knows it, as it starts. */
export const trust: {
  isRevoked?: (subjects: readonly string[]) => boolean | Promise<boolean>;
  holderOfKey?: (key: string) => Promise<Staff | undefined>;
} = {};

const staffByRequest = new WeakMap<FastifyRequest, Staff>();

export const staffOf = (request: FastifyRequest): Staff | undefined => staffByRequest.get(request);

export function signedInStaff(request: FastifyRequest): Staff {
  const staff = staffOf(request);
  if (!staff) throw new Error('This route is not guarded for staff');
  return staff;
}

/** Decided by the route's own pattern, so a new route is guarded by its path and no spelling of a URL slips by. */
export function audienceOf(
  route: string,
  openRoutes: readonly string[],
): 'staff' | 'shopper' | 'inner' | 'anyone' {
  if (openRoutes.includes(route)) return 'anyone';
  if (route.startsWith('/admin/')) return 'staff';
  if (route.includes('/inner/')) return 'inner';
  return route.includes('/auth/') ? 'shopper' : 'anyone';
}

export function checkInnerKey(request: FastifyRequest, settings: ServiceSettings): Refusal | undefined {
  const digest = (key: unknown): Buffer => hash('sha256', String(key), 'buffer');
  if (timingSafeEqual(digest(request.headers[INNER_KEY_HEADER]), digest(settings.INNER_KEY)))
    return undefined;
  return new Refusal(`${INNER_KEY_HEADER}: is missing or wrong`, Code.notAllowed);
}

export function tokenOf({ headers: { token, authorization } }: FastifyRequest): string | undefined {
  return typeof token === 'string' && token !== '' ? token : authorization?.replace(/^Bearer +/i, '');
}

export async function checkStaff(
  request: FastifyRequest,
  settings: ServiceSettings,
): Promise<Refusal | undefined> {
  const { access = {} } = request.routeOptions.config as { access?: Access };
  const staff = await identify(request, access, settings.STAFF_JWT_SECRET);
  if (typeof staff === 'string') return new Refusal(`token: ${staff}`, Code.notSignedIn);

  const needed = access.role ?? (request.method === 'GET' ? 'viewer' : 'editor');
  if (ROLES.indexOf(staff.role) < ROLES.indexOf(needed)) {
    return new Refusal(
      `token: ${needed === 'admin' ? 'is not that of an admin' : 'is read-only'}`,
      Code.notAllowed,
    );
  }
  staffByRequest.set(request, staff);
  return undefined;
}

/** Gives who is asking, or what is wrong with the proof. */
async function identify(request: FastifyRequest, access: Access, secret: string): Promise<Staff | string> {
  const token = tokenOf(request);
  if (token?.startsWith(API_KEY_PREFIX)) {
    if (!trust.holderOfKey) return 'is an API key, which works only under /admin/product';
    return (await trust.holderOfKey(token)) ?? 'is not an API key of this shop, or has been revoked';
  }
  const proof = token || (access.takesCookie && parseCookies(request.headers.cookie ?? '')[UPLOAD_COOKIE]);
  if (!proof) return 'is missing; sign in first';
  const signIn = await readStaffToken(proof, token ? 'staff' : 'upload', secret);
  const hasEnded = !signIn || (!access.isHealth && (await trust.isRevoked?.(signIn.subjects)));
  return hasEnded ? 'is not valid or has expired; sign in again' : signIn.staff;
}
