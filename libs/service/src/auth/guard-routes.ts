import { Refusal } from '@huojia/model';
import type { INestApplicationContext } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest, onRequestHookHandler, RouteOptions } from 'fastify';
import { NO_SUCH_ROUTE, refuse } from '../http/envelope.filter';
import { OPEN_API_PATH } from '../http/open-api';
import type { ServiceSettings } from '../running/settings';
import { withTimeLimit } from '../running/work-context';
import { checkInnerKey } from './inner-access';
import type { RouteAccess } from './route-access';
import { SHOPPER, ShopperGuard, ShopperSignOuts } from './shopper-access';
import { ShopperTokens } from './shopper-token';
import { StaffCredentials, StaffGuard } from './staff-access';

type Check = (request: FastifyRequest) => Refusal | undefined | Promise<Refusal | undefined>;

/**
 * Gives each route, as it is registered, the check that it declares. These are Fastify hooks and not Nest guards,
 * because a hook runs before the body is read, so a stranger cannot make us parse one.
 */
export function guardRoutes(
  server: FastifyInstance,
  providers: Pick<INestApplicationContext, 'get'>,
  settings: ServiceSettings,
): void {
  const staff = new StaffGuard(providers.get(StaffCredentials), settings.STAFF_JWT_SECRET);
  let shoppers: ShopperGuard | undefined;

  function checkFor(access: RouteAccess): Check {
    if (access.audience === 'staff') {
      return (request) =>
        withTimeLimit(settings.REQUEST_DEADLINE_MS, () => staff.check(request, access), {
          requestId: request.id,
        });
    }
    if (access.audience === 'inner') return (request) => checkInnerKey(request, settings.INNER_KEY);
    if (!settings.SHOPPER_JWT_SECRET) throw new Error('A route for shoppers needs SHOPPER_JWT_SECRET.');
    const guard = (shoppers ??= new ShopperGuard(
      new ShopperTokens(settings.SHOPPER_JWT_SECRET),
      providers.get(ShopperSignOuts),
    ));
    return (request) => guard.check(request);
  }

  server.decorateRequest(SHOPPER, null);
  server.addHook('onRoute', (route) => {
    const access = declaredAccess(route);
    if (access.audience === 'public') return;
    // HEAD runs a GET's handler, and some of gmall's guarded GETs make changes.
    const check: Check = route.method === 'HEAD' ? () => NO_SUCH_ROUTE : checkFor(access);
    route.onRequest = toHook(check);
  });
}

function declaredAccess({ method, url, config }: RouteOptions): RouteAccess {
  // Swagger registers its pages itself, so they cannot carry a decorator.
  if (url.split('/')[1] === OPEN_API_PATH) return { audience: 'public' };
  const { access } = (config ?? {}) as { access?: RouteAccess };
  if (access) return access;
  throw new Error(
    `${String(method)} ${url} does not declare who may call it. ` +
      'Add @Public(), @ForShoppers(), @ForStaff() or @ForServices().',
  );
}

function toHook(check: Check): onRequestHookHandler {
  return (request, reply, proceed) => {
    const decide = (refusal: Refusal | undefined): void =>
      refusal instanceof Refusal ? refuse(reply, refusal) : proceed();
    const verdict = check(request);
    if (verdict instanceof Promise) verdict.then(decide, proceed);
    else decide(verdict);
  };
}
