import type { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { MEGABYTE } from './envelope.filter';

/**
 * Lets the routes under a path take larger bodies than the others. Call it from a module's `configure`, which Nest runs
 * before it adds the routes. The gateway has a limit of its own.
 */
export function raiseBodyLimit({ httpAdapter }: HttpAdapterHost, path: string, megabytes: number): void {
  httpAdapter.getInstance<FastifyInstance>().addHook('onRoute', (route) => {
    if (route.url.startsWith(path)) route.bodyLimit = megabytes * MEGABYTE;
  });
}
