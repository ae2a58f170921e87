import {
  API_KEY_PREFIX,
  Code,
  Rejection,
  ROLES,
  ROUTE_SCOPES,
  type KeyHolder,
  type Role,
} from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import {
  DependencyUnavailableError,
  SETTINGS,
  withDeadline,
  type ServiceSettings,
} from '@huojia/platform/runtime';
import { createParamDecorator, Inject, Injectable } from '@nestjs/common';
import { parse as parseCookies } from 'cookie';
import type { FastifyRequest } from 'fastify';
import type { StaffAccess } from './route-access';
import { StaffTokens, UPLOAD_COOKIE, type Staff, type StaffSession } from './staff-tokens';
import { tokenOf } from './token-of';
import { INVALID_TOKEN, MISSING_TOKEN } from './token-rejections';

/** How long the health route waits to learn whether a token was revoked. */
const OUTAGE_WAIT_MS = 300;

/** Looks up revoked tokens and API keys, on every staff request. Every service must provide it. */
export abstract class StaffCredentials {
  abstract isRevoked(subjects: readonly string[]): Promise<boolean>;
  abstract holderOfKey(key: string): Promise<KeyHolder | null>;
}

/** The request's property that holds the signed-in member of staff. */
export const STAFF = 'staff';

export const staffOf = (request: FastifyRequest): Staff | null => request.getDecorator(STAFF);

function signedInStaff(request: FastifyRequest): Staff {
  const staff = staffOf(request);
  if (!staff) throw new Error('This route is not guarded for staff');
  return staff;
}

/** Injects the signed-in `Staff` into the handler of a `@ForStaff()` route. */
export const CurrentStaff = createParamDecorator((_: unknown, context) =>
  signedInStaff(context.getArgByIndex<FastifyRequest>(0)),
);

/** Admits members of staff by their role, and API keys by their scopes. */
@Injectable()
export class StaffGuard {
  constructor(
    private readonly credentials: StaffCredentials,
    private readonly tokens: StaffTokens,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  async check(
    request: FastifyRequest,
    access: StaffAccess,
    token = tokenOf(request),
  ): Promise<Rejection | undefined> {
    const admit = (): Promise<Staff | Rejection> =>
      token?.startsWith(API_KEY_PREFIX)
        ? this.admitKey(token, access)
        : this.admitAccount(request, token, access);
    const staff = await withDeadline(this.settings.REQUEST_DEADLINE_MS, admit, { requestId: request.id });
    if (staff instanceof Rejection) return staff;
    request.setDecorator(STAFF, staff);
    return undefined;
  }

  private async admitKey(key: string, access: StaffAccess): Promise<Staff | Rejection> {
    const holder = await this.credentials.holderOfKey(key);
    if (!holder) return new Rejection(problem('access.unknownKey', {}, 'token'), Code.notSignedIn);
    if (access.scopes.length === 0) return notAllowed(problem('access.staffOnly', {}));

    const named = ROUTE_SCOPES.filter((scope) => holder.scopes.includes(scope));
    // A key whose only scope is `read-only` has every route scope. The check below still keeps it from writing.
    const granted = named.length > 0 ? named : ROUTE_SCOPES;
    if (!access.scopes.some((scope) => granted.includes(scope)))
      return notAllowed(problem('access.missingScope', { name: holder.name, scopes: [...access.scopes] }));
    const isReadOnly = holder.scopes.includes('read-only');
    if (isReadOnly && access.role !== 'viewer') return notAllowed(problem('access.readOnly', {}));
    return { kind: 'key', id: String(holder.id), name: holder.name, role: isReadOnly ? 'viewer' : 'editor' };
  }

  private async admitAccount(
    request: FastifyRequest,
    token: string | undefined,
    access: StaffAccess,
  ): Promise<Staff | Rejection> {
    const jwt = token || (access.takesCookie && parseCookies(request.headers.cookie ?? '')[UPLOAD_COOKIE]);
    if (!jwt) return MISSING_TOKEN;
    const session = this.tokens.verify(jwt, token ? 'staff' : 'upload');
    if (!session || (await this.isRevoked(session, access))) return INVALID_TOKEN;
    if (hasRole(session.staff, access.role)) return session.staff;
    return notAllowed(problem(access.role === 'admin' ? 'access.adminOnly' : 'access.readOnly', {}));
  }

  private async isRevoked({ subjects }: StaffSession, access: StaffAccess): Promise<boolean> {
    if (!access.worksDuringOutage) return this.credentials.isRevoked(subjects);
    try {
      return await withDeadline(OUTAGE_WAIT_MS, () => this.credentials.isRevoked(subjects));
    } catch (error) {
      if (error instanceof DependencyUnavailableError) return false;
      throw error;
    }
  }
}

const hasRole = ({ role }: Staff, needed: Role): boolean => ROLES.indexOf(role) >= ROLES.indexOf(needed);
const notAllowed = (cause: Problem): Rejection =>
  new Rejection({ ...cause, field: 'token' }, Code.notAllowed);
