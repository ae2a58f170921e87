import { lenient, Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { problemsOf } from '@huojia/platform/nest';
import { z } from 'zod';
import { MAX_REQUEST_COST, MAX_SEARCH_COST } from '../budget/estimate-cost';
import { InstantSearchRequest } from './request-schema';
import { translate, type TranslatedSearch } from './translate';

const MAX_REQUESTS = 50;
const MAX_HITS_PER_BATCH = 2000;

const Batch = z.object({ requests: lenient.list(z.unknown(), MAX_REQUESTS) });

/**
 * Parses a multi-query body. It stops at the first request that is invalid or exceeds a limit, so a rejection is
 * cheap.
 */
export function parseBatch(body: unknown): TranslatedSearch[] | Rejection {
  const { data, error } = Batch.safeParse(body ?? {});
  if (error) return new Rejection(problemsOf(error, 'body'));
  const searches: TranslatedSearch[] = [];
  let hits = 0;
  let cost = 0;
  for (const [index, request] of data.requests.entries()) {
    const search = parseSearch(flatten(request), ['requests', index]);
    if (search instanceof Rejection) return search;
    hits += search.request.take;
    cost += search.cost;
    if (hits > MAX_HITS_PER_BATCH)
      return new Rejection(problem('instantSearch.tooManyHits', { max: MAX_HITS_PER_BATCH }, 'requests'));
    if (cost > MAX_REQUEST_COST) {
      const params = { count: index + 1, cost: Math.ceil(cost), max: MAX_REQUEST_COST };
      return new Rejection(problem('instantSearch.costlyBatch', params, 'requests'));
    }
    searches.push(search);
  }
  return searches;
}

/** @param fromPath the parameters in the URL's path, which override the body's */
export function parseSingle(body: unknown, fromPath: object): TranslatedSearch[] | Rejection {
  const request = flatten(body ?? {});
  const search = parseSearch(isObject(request) ? { ...request, ...fromPath } : request, []);
  return search instanceof Rejection ? search : [search];
}

function parseSearch(request: unknown, path: PropertyKey[]): TranslatedSearch | Rejection {
  const { data, error } = InstantSearchRequest.safeParse(request);
  if (error) {
    const issues = error.issues.map((issue) => ({ ...issue, path: [...path, ...issue.path] }));
    return new Rejection(problemsOf(new z.ZodError(issues), 'body'));
  }
  const search = translate(data);
  if (search.cost <= MAX_SEARCH_COST) return search;
  const params = { cost: Math.ceil(search.cost), max: MAX_SEARCH_COST };
  return new Rejection(problem('instantSearch.costlySearch', params, z.core.toDotPath(path) || 'body'));
}

/** Version 5 of the client flattens the parameters. Others nest them, as an object or as a query string. */
function flatten(request: unknown): unknown {
  if (!isObject(request) || !('params' in request)) return request;
  const { params } = request;
  if (typeof params === 'string') return { ...request, ...Object.fromEntries(new URLSearchParams(params)) };
  return isObject(params) ? { ...request, ...params } : request;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
