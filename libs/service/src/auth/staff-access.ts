import { ROUTE_SCOPES, Code, Refusal, ROLES, type KeyHolder, type Role } from '@huojia/model';
import { parse as parseCookies } from 'cookie';
import type { FastifyRequest } from 'fastify';
import { DependencyDown } from '../dependencies/dependency';
import { withTimeLimit } from '../running/work-context';
import type { StaffAccess } from './route-access';
import { readStaffToken, UPLOAD_COOKIE, type SignIn, type Staff } from './staff-token';
import { tokenOf } from './token-of';

export const API_KEY_PREFIX = 'hjk_';

/** How long the health route waits to hear whether a token was revoked. */
const OUTAGE_WAIT_MS = 300;

/** What a token's signature cannot tell. Every service must provide one, and it is asked on every staff request. */
export abstract class StaffCredentials {
  abstract isRevoked(subjects: readonly string[]): Promise<boolean>;
  abstract holderOfKey(key: string): Promise<KeyHolder | null>;
}

const staffByRequest = new WeakMap<FastifyRequest, Staff>();

export const staffOf = (request: FastifyRequest): Staff | undefined => staffByRequest.get(request);

export function signedInStaff(request: FastifyRequest): Staff {
  const staff = staffOf(request);
  if (!staff) throw new Error('This route is not guarded for staff');
  return staff;
}

/** Admits members of staff by their role, and API keys by their scopes. */
export class StaffGuard {
  constructor(
    private readonly credentials: StaffCredentials,
    private readonly secret: string,
  ) {}

  async check(request: FastifyRequest, access: StaffAccess): Promise<Refusal | undefined> {
    const token = tokenOf(request);
    const staff = token?.startsWith(API_KEY_PREFIX)
      ? await this.admitKey(token, access)
      : await this.admitAccount(request, token, access);
    if (staff instanceof Refusal) return staff;
    staffByRequest.set(request, staff);
    return undefined;
  }

  private async admitKey(key: string, access: StaffAccess): Promise<Staff | Refusal> {
    const holder = await this.credentials.holderOfKey(key);
    if (!holder) return notSignedIn('is not an API key of this shop, or has been revoked');
    if (access.scopes.length === 0) return notAllowed('is an API key, and this route is for staff accounts');

    const named = ROUTE_SCOPES.filter((scope) => holder.scopes.includes(scope));
    // A key whose only scope is read-only may read everything that a scope opens.
    const granted = named.length > 0 ? named : ROUTE_SCOPES;
    if (!access.scopes.some((scope) => granted.includes(scope)))
      return notAllowed(`is an API key without the scope ${access.scopes.join(' or ')}`);
    const isReadOnly = holder.scopes.includes('read-only');
    if (isReadOnly && access.role !== 'viewer') return notAllowed('is read-only');
    return { kind: 'key', id: String(holder.id), name: holder.name, role: isReadOnly ? 'viewer' : 'editor' };
  }

  private async admitAccount(
    request: FastifyRequest,
    token: string | undefined,
    access: StaffAccess,
  ): Promise<Staff | Refusal> {
    const proof = token || (access.takesCookie && parseCookies(request.headers.cookie ?? '')[UPLOAD_COOKIE]);
    if (!proof) return notSignedIn('is missing; sign in first');
    const signIn = await readStaffToken(proof, token ? 'staff' : 'upload', this.secret);
    if (!signIn || (await this.isRevoked(signIn, access)))
      return notSignedIn('is not valid or has expired; sign in again');
    if (hasRole(signIn.staff, access.role)) return signIn.staff;
    return notAllowed(access.role === 'admin' ? 'is not that of an admin' : 'is read-only');
  }

  private async isRevoked({ subjects }: SignIn, access: StaffAccess): Promise<boolean> {
    if (!access.answersDuringOutage) return this.credentials.isRevoked(subjects);
    try {
      return await withTimeLimit(OUTAGE_WAIT_MS, () => this.credentials.isRevoked(subjects));
    } catch (error) {
      if (error instanceof DependencyDown) return false;
      throw error;
    }
  }
}

const hasRole = ({ role }: Staff, needed: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(needed);
const notSignedIn = (cause: string): Refusal => new Refusal(`token: ${cause}`, Code.notSignedIn);
const notAllowed = (cause: string): Refusal => new Refusal(`token: ${cause}`, Code.notAllowed);
