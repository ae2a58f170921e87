import { lenient, MAX_KEYWORD_LENGTH, type Order, type Refinement } from '@huojia/model';
import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { readFacetFilter, readFilterExpression, readNumericFilter, type Read } from './read-filters';

const { flag, integer, list, optional, text } = lenient;

const MAX_REQUESTS = 50;
const MAX_HITS_PER_BATCH = 2000;
const MAX_REFINEMENTS = 200;
const MAX_FACETS = 30;
const DEFAULT_HITS = 20;

export const ORDERS = {
  goods: { by: 'relevance', direction: 'desc' },
  goods_price_asc: { by: 'price', direction: 'asc' },
  goods_price_desc: { by: 'price', direction: 'desc' },
  goods_newest: { by: 'newest', direction: 'desc' },
} as const satisfies Record<string, Order>;

/** In a query string, an array arrives as JSON. */
function listed<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value, context) => {
    if (typeof value !== 'string' || !value.startsWith('[')) return value;
    try {
      return JSON.parse(value) as unknown;
    } catch {
      context.addIssue('is not valid JSON');
      return [];
    }
  }, schema);
}

function refinements(groups: readonly Read[][], context: z.RefinementCtx): Refinement[][] {
  for (const read of groups.flat()) if (typeof read === 'string') context.addIssue(read);
  return groups
    .map((group) => group.filter((read) => typeof read !== 'string'))
    .filter(({ length }) => length > 0);
}

const filterList = (read: (written: string) => Read): z.ZodType<Refinement[][]> =>
  listed(list(list(text(1000), MAX_REFINEMENTS), MAX_REFINEMENTS)).transform((groups, context) =>
    refinements(
      groups.map((group) => group.map(read)),
      context,
    ),
  );

/** Untrimmed, since a tag may be or hold a space. */
const tag = optional(z.string().max(100));

const Parameters = z
  .object({
    indexName: z.enum(
      Object.keys(ORDERS) as (keyof typeof ORDERS)[],
      `must be one of ${Object.keys(ORDERS).join(', ')}`,
    ),
    query: optional(text(MAX_KEYWORD_LENGTH)),
    page: optional(integer(0)),
    hitsPerPage: optional(integer(0, 1000)),
    offset: optional(integer(0)),
    length: optional(integer(1, 1000)),
    facets: optional(listed(list(text(200), MAX_FACETS))),
    maxValuesPerFacet: optional(integer(0, 1000)),
    facetFilters: optional(filterList(readFacetFilter)),
    numericFilters: optional(filterList(readNumericFilter)),
    filters: optional(
      text(10_000).transform((written, context) => refinements(readFilterExpression(written), context)),
    ),
    tagFilters: optional(listed(list(z.never('goods have no tags'), MAX_REFINEMENTS))),
    distinct: optional(flag),
    highlightPreTag: tag,
    highlightPostTag: tag,
    analytics: optional(flag),
    userToken: optional(text(200)),
    type: optional(z.enum(['default', 'facet'])),
    facet: optional(text(200)),
    facetQuery: optional(text(MAX_KEYWORD_LENGTH)),
    maxFacetHits: optional(integer(1, 100)),
  })
  .refine(({ type, facet }) => type !== 'facet' || facet !== undefined, {
    path: ['facet'],
    error: 'is required',
  })
  .transform(
    ({ facetFilters = [], numericFilters = [], filters = [], page = 0, offset, length, ...rest }) => {
      const take = rest.type === 'facet' ? 0 : (length ?? rest.hitsPerPage ?? DEFAULT_HITS);
      return {
        ...rest,
        page,
        take,
        skip: offset ?? page * take,
        refinements: [...facetFilters, ...numericFilters, ...filters],
      };
    },
  )
  .refine(
    (request) => request.refinements.flat().length <= MAX_REFINEMENTS,
    `may have at most ${MAX_REFINEMENTS} filters`,
  );
export type InstantRequest = z.infer<typeof Parameters>;

/** Version 5 of the client flattens the parameters. Others nest them, as an object or as a query string. */
function flattened(request: unknown): unknown {
  if (typeof request !== 'object' || request === null || !('params' in request)) return request;
  const { params } = request;
  return {
    ...request,
    ...(typeof params === 'string'
      ? Object.fromEntries(new URLSearchParams(params))
      : (Object(params) as object)),
  };
}

export const InstantBatch = z.object({
  requests: list(z.preprocess(flattened, Parameters), MAX_REQUESTS).refine(
    (requests) => sumBy(requests, ({ take }) => take) <= MAX_HITS_PER_BATCH,
    `may ask for at most ${MAX_HITS_PER_BATCH} hits in all`,
  ),
});
