/** The decorators by which a route declares who may call it. A route with none stops the service at start-up. */
import type { Role, RouteScope } from '@huojia/contracts';
import { applyDecorators } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import { ApiSecurity } from '@nestjs/swagger';

/** The path of Swagger UI and the OpenAPI document, which are public. */
export const OPEN_API_PATH = 'docs';

export interface StaffAccess {
  audience: 'staff';
  /** The lowest role that may call the route. */
  role: Role;
  /** The API key scopes that open the route. With none, no key does. */
  scopes: readonly RouteScope[];
  /** gmall's upload fields send no header, so the upload route also takes the sign-in cookie. */
  takesCookie?: boolean;
  /** For the health route, which must respond while the revocations cannot be read. */
  worksDuringOutage?: boolean;
}

export type RouteAccess = { audience: 'public' | 'shopper' | 'inner' } | StaffAccess;

/** What a route has declared, from its Fastify config. */
export function accessOf(routeConfig: object | undefined): RouteAccess | undefined {
  return (routeConfig as { access?: RouteAccess } | undefined)?.access;
}

function declare(access: RouteAccess): MethodDecorator {
  return applyDecorators(RouteConfig({ access }), ...describeCredentials(access));
}

/** Each decorator adds one alternative to the route's `security`, by the names in `SECURITY_SCHEMES`. */
function describeCredentials(access: RouteAccess): MethodDecorator[] {
  if (access.audience === 'public') return [];
  if (access.audience !== 'staff') return [ApiSecurity(access.audience)];
  return [
    ApiSecurity('staff', [access.role]),
    ...access.scopes.map((scope) => ApiSecurity('apiKey', [scope])),
    ...(access.takesCookie ? [ApiSecurity('uploadCookie', [access.role])] : []),
  ];
}

/** @param readsToken whose token the route reads if there is one, so that a generated client sends it */
export function Public(readsToken?: 'staff' | 'shopper'): MethodDecorator {
  const optionalToken = readsToken ? [ApiSecurity(readsToken), ApiSecurity({})] : [];
  return applyDecorators(declare({ audience: 'public' }), ...optionalToken);
}

export function ForShoppers(): MethodDecorator {
  return declare({ audience: 'shopper' });
}

/** For the other services, which send the inner key. */
export function ForServices(): MethodDecorator {
  return declare({ audience: 'inner' });
}

/**
 * For staff of at least this role, and for API keys with one of these scopes.
 * A read-only key may call only the routes that a viewer may.
 */
export function ForStaff(
  role: Role,
  scopes: RouteScope | readonly RouteScope[] = [],
  options: Pick<StaffAccess, 'takesCookie' | 'worksDuringOutage'> = {},
): MethodDecorator {
  return declare({ audience: 'staff', role, scopes: [scopes].flat(), ...options });
}
