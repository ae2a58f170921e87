import { problem } from '@huojia/messages';
import { accessOf } from '@huojia/platform/auth';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BadInputError, rejectUnknownFields } from './endpoint';
import { ANY_PARAMETER, KNOWN_PARAMETERS, READS_BODY } from './known-parameters';

const MAX_NAME_SHOWN = 100;
const NO_FIELDS = z.object({});

/**
 * Rejects a query parameter that a write route for staff, API keys or shoppers does not read. If the route reads no
 * body, any field in the body is rejected too. A write that ignored `dryRun`, for example, would not do what its sender
 * meant.
 */
@Injectable()
export class UnknownParametersGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (request.method === 'GET') return true;
    const known = (Reflect.getMetadata(KNOWN_PARAMETERS, context.getHandler()) ?? []) as string[];
    if (known.includes(ANY_PARAMETER)) return true;
    const audience = accessOf(request.routeOptions.config)?.audience;
    if (audience !== 'staff' && audience !== 'shopper') return true;

    if (!Reflect.hasMetadata(READS_BODY, context.getHandler())) rejectUnknownFields(NO_FIELDS, request.body);
    // Some gmall clients add their token to every URL.
    const unknown = Object.keys(request.query as object).find(
      (name) => name !== 'token' && !known.includes(name),
    );
    if (unknown === undefined) return true;
    const name = unknown.slice(0, MAX_NAME_SHOWN);
    throw new BadInputError(problem('http.unknownParameter', { name }, name || 'query'));
  }
}
