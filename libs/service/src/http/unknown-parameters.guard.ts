import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { RouteAccess } from '../auth/route-access';
import { BadInput } from './endpoint';
import { ANY_PARAMETER, KNOWN_PARAMETERS } from './known-parameters';

const MAX_NAME_SHOWN = 100;

/**
 * A write that ignored `?dryRun=true` would not do what its sender meant. So the writes of staff, API keys and shoppers
 * refuse a query parameter that they do not read.
 */
export class UnknownParametersGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (request.method === 'GET' || !request.url.includes('?')) return true;
    const { audience } = (request.routeOptions.config as unknown as { access: RouteAccess }).access;
    const known = (Reflect.getMetadata(KNOWN_PARAMETERS, context.getHandler()) ?? []) as string[];
    if ((audience !== 'staff' && audience !== 'shopper') || known.includes(ANY_PARAMETER)) return true;
    // Some gmall clients add their token to every address.
    const unknown = Object.keys(request.query as object).find(
      (name) => name !== 'token' && !known.includes(name),
    );
    if (unknown === undefined) return true;
    throw new BadInput(`${unknown.slice(0, MAX_NAME_SHOWN) || 'query'}: is not a parameter of this route`);
  }
}
