import { log } from '@huojia/platform/runtime';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Histogram } from 'prom-client';

/** These routes are polled constantly, so they are left out of the log and the latency histogram. */
const POLLED_ROUTES = new Set([
  '/health/live',
  '/health/ready',
  '/metrics',
  '/api/product/inner/getAllotments',
  '/api/product/inner/getSkuOffers',
]);

const requestSeconds = new Histogram({
  name: 'huojia_http_request_seconds',
  help: 'Time taken to respond to HTTP requests',
  labelNames: ['method', 'route', 'status'],
  buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 10],
});

export function observeRequest(request: FastifyRequest, reply: FastifyReply): void {
  const route = request.routeOptions.url ?? 'unknown';
  if (POLLED_ROUTES.has(route)) return;
  const { method } = request;
  const status = reply.statusCode;
  requestSeconds.observe({ method, route, status }, reply.elapsedTime / 1000);
  // Without the query string: clients put tokens there.
  const [path] = request.url.split('?', 1);
  log.info(
    { requestId: request.id, method, path, status, ms: Math.round(reply.elapsedTime) },
    'Request completed',
  );
}
