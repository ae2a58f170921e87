import { lenient, Rejection } from '@huojia/contracts';
import { describeIssues } from '@huojia/platform/nest';
import { z } from 'zod';
import { MAX_REQUEST_COST, MAX_SEARCH_COST } from '../search/budget/estimate-cost';
import { InstantRequest } from './read-request';
import { translate, type InstantSearch } from './translate';

const MAX_REQUESTS = 50;
const MAX_HITS_PER_BATCH = 2000;
const ADVICE = 'ask for fewer facets, facet values, filters or hits, an earlier page, or a shorter query';

const Batch = z.object({ requests: lenient.list(z.unknown(), MAX_REQUESTS) });

/** Stops at the first request that is bad or that goes over a limit, so that a rejection costs little. */
export function readBatch(body: unknown): InstantSearch[] | Rejection {
  const { data, error } = Batch.safeParse(body ?? {});
  if (error) return new Rejection(describeIssues(error, 'body'));
  const searches: InstantSearch[] = [];
  let hits = 0;
  let cost = 0;
  for (const [place, request] of data.requests.entries()) {
    const search = readSearch(flattened(request), ['requests', place]);
    if (search instanceof Rejection) return search;
    hits += search.request.take;
    cost += search.cost;
    if (hits > MAX_HITS_PER_BATCH)
      return new Rejection(`requests: may ask for at most ${MAX_HITS_PER_BATCH} hits in all`);
    if (cost > MAX_REQUEST_COST) {
      return new Rejection(
        `requests: the first ${place + 1} cost as much as ${Math.ceil(cost)} plain searches, and a batch may cost ` +
          `${MAX_REQUEST_COST}; send fewer, or ${ADVICE}`,
      );
    }
    searches.push(search);
  }
  return searches;
}

/** @param fromPath the parameters that the route gives, which win over the body's */
export function readSingle(body: unknown, fromPath: object): InstantSearch[] | Rejection {
  const request = flattened(body ?? {});
  const search = readSearch(isObject(request) ? { ...request, ...fromPath } : request, []);
  return search instanceof Rejection ? search : [search];
}

function readSearch(request: unknown, path: PropertyKey[]): InstantSearch | Rejection {
  const { data, error } = InstantRequest.safeParse(request);
  if (error) {
    const issues = error.issues.map((issue) => ({ ...issue, path: [...path, ...issue.path] }));
    return new Rejection(describeIssues(new z.ZodError(issues), 'body'));
  }
  const search = translate(data);
  if (search.cost <= MAX_SEARCH_COST) return search;
  return new Rejection(
    `${z.core.toDotPath(path) || 'body'}: costs as much as ${Math.ceil(search.cost)} plain searches, and one ` +
      `search may cost ${MAX_SEARCH_COST}; ${ADVICE}`,
  );
}

/** Version 5 of the client flattens the parameters. Others nest them, as an object or as a query string. */
function flattened(request: unknown): unknown {
  if (!isObject(request) || !('params' in request)) return request;
  const { params } = request;
  if (typeof params === 'string') return { ...request, ...Object.fromEntries(new URLSearchParams(params)) };
  return isObject(params) ? { ...request, ...params } : request;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
