/** What the configuration in tools/gateway makes of the services' paths. */
import type { Operation } from '@huojia/platform/nest';
import { pickBy } from 'es-toolkit';
import type { Paths } from './routes';

const PROXIED = /^\/(api|admin|1|files)\//;
const SERVICES = ['product', 'list', 'item', 'activity', 'user'];

const errorResponse = { $ref: '#/components/responses/Error' };

/** Leaves out the inner routes and the services' own metrics, and puts the gateway's health routes in place of theirs. */
export function toGatewayPaths(paths: Paths): Paths {
  const { '/admin/health': health, '/1/indexes/{index}/facets/{path}': facets, ...others } = paths;
  const live = paths['/health/live']?.get;
  if (!health?.get || !facets?.post || !live) throw new Error('A route that the gateway rewrites has moved.');
  return {
    ...(pickBy(others, (_, path) => PROXIED.test(path) && !path.includes('/inner/')) as Paths),
    '/1/indexes/{index}/facets/{facet}/query': {
      post: withParameter(facets.post, 'facet', { type: 'string', examples: ['brand'] }),
    },
    '/admin/health/{service}': {
      get: withParameter(health.get, 'service', { type: 'string', enum: SERVICES }),
    },
    '/health/live': {
      get: {
        ...live,
        summary: 'Responds while the gateway runs',
        responses: { 200: live.responses[200], default: errorResponse },
      },
    },
    '/health/ready': {
      get: {
        ...live,
        operationId: 'Health_ready',
        summary: 'HTTP 200 while shoppers can search and open items, and otherwise 503',
      },
    },
  };
}

function withParameter(operation: Operation, name: string, schema: object): Operation {
  return {
    ...operation,
    parameters: [...(operation.parameters ?? []), { name, in: 'path', required: true, schema }],
  };
}
