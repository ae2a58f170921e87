import { NO_SUCH_ROUTE, toResult, type Rejection } from '@huojia/contracts';
import { Injectable, Optional } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest, onRequestHookHandler, RouteOptions } from 'fastify';
import { InnerKeyGuard } from './inner-key.guard';
import { accessOf, OPEN_API_PATH, type RouteAccess } from './route-access';
import { SHOPPER, ShopperGuard } from './shopper.guard';
import { STAFF, StaffGuard } from './staff.guard';

type Check = (request: FastifyRequest) => Rejection | undefined | Promise<Rejection | undefined>;

/**
 * Attaches to each route the guard that its access decorator names. The guards run in Fastify's `onRequest` hook,
 * because Nest's `@UseGuards` runs after the body has been read, which would let an anonymous caller make us parse one.
 */
@Injectable()
export class RouteAuthorizer {
  constructor(
    private readonly staff: StaffGuard,
    private readonly innerKey: InnerKeyGuard,
    @Optional() private readonly shoppers?: ShopperGuard,
  ) {}

  install(server: FastifyInstance): void {
    server.decorateRequest(SHOPPER, null);
    server.decorateRequest(STAFF, null);
    server.addHook('onRoute', (route) => {
      const access = declaredAccess(route);
      if (access.audience === 'public') return;
      // HEAD runs a GET's handler, and some of gmall's guarded GETs make changes.
      route.onRequest = toHook(route.method === 'HEAD' ? () => NO_SUCH_ROUTE : this.checkFor(access));
    });
  }

  private checkFor(access: RouteAccess): Check {
    if (access.audience === 'staff') return (request) => this.staff.check(request, access);
    if (access.audience === 'inner') return (request) => this.innerKey.check(request);
    const { shoppers } = this;
    if (!shoppers) throw new Error("A route for shoppers needs AuthModule's hasShopperRoutes option.");
    return (request) => shoppers.check(request);
  }
}

function declaredAccess({ method, url, config }: RouteOptions): RouteAccess {
  // Swagger registers its pages itself, so they cannot carry a decorator.
  if (url.split('/')[1] === OPEN_API_PATH) return { audience: 'public' };
  const access = accessOf(config);
  if (access) return access;
  throw new Error(
    `${String(method)} ${url} does not declare who may call it. ` +
      'Add @Public(), @ForShoppers(), @ForStaff() or @ForServices().',
  );
}

function toHook(check: Check): onRequestHookHandler {
  return (request, reply, next) => {
    const finish = (rejection: Rejection | undefined): void => {
      if (rejection) void reply.status(rejection.httpStatus).send(toResult(rejection));
      else next();
    };
    const outcome = check(request);
    if (outcome instanceof Promise) outcome.then(finish, next);
    else finish(outcome);
  };
}
