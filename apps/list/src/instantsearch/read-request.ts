import { lenient, MAX_KEYWORD_LENGTH, type Order, type Refinement } from '@huojia/contracts';
import { z } from 'zod';
import { countRefinements } from '../search/budget/estimate-cost';
import { MAX_FILTERS, readFilterExpression } from './read-expression';
import { isCountable, readFacetFilter, readNumericFilter, type Read } from './read-filters';

const { flag, integer, list, optional, text } = lenient;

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

/** Counted before any is read, since a body has room for many thousands. */
const fewFilters = z
  .unknown()
  .refine((groups) => [groups].flat(2).length <= MAX_FILTERS, `may have at most ${MAX_FILTERS} filters`);

const filterList = (read: (written: string) => Read): z.ZodType<Refinement[][]> =>
  listed(fewFilters.pipe(list(list(text(1000), MAX_FILTERS), MAX_FILTERS))).transform((groups, context) =>
    refinements(
      groups.map((group) => group.map(read)),
      context,
    ),
  );

const filterExpression = text(10_000).transform((written, context) => {
  const groups = readFilterExpression(written);
  return typeof groups === 'string' ? refinements([[groups]], context) : groups;
});

/** A filter that goods have no data for. To ignore it would give hits that the page meant to leave out. */
const unsupported = (reason: string): z.ZodOptional<z.ZodType> =>
  optional(listed(z.unknown().refine((value) => [value].flat(2).length === 0, reason)));

/** The engine takes a name as a pattern of up to 1,000 characters, in which one of its JSON may need two. */
const facetName = text(200).refine(
  (name) => JSON.stringify(name).length <= 450,
  'has too many control characters',
);

/** Untrimmed, since a tag may be or hold a space. */
const tag = optional(z.string().max(100));

export const InstantRequest = z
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
    facets: optional(listed(list(facetName, MAX_FACETS))),
    maxValuesPerFacet: optional(integer(0, 1000)),
    facetFilters: optional(filterList(readFacetFilter)),
    numericFilters: optional(filterList(readNumericFilter)),
    filters: optional(filterExpression),
    tagFilters: unsupported('goods have no tags'),
    distinct: optional(flag),
    highlightPreTag: tag,
    highlightPostTag: tag,
    analytics: optional(flag),
    userToken: optional(text(200)),
    type: optional(z.enum(['default', 'facet'])),
    facet: optional(facetName),
    facetQuery: optional(text(MAX_KEYWORD_LENGTH)),
    maxFacetHits: optional(integer(1, 100)),
  })
  .refine(({ type, facet }) => type !== 'facet' || isCountable(facet ?? ''), {
    path: ['facet'],
    error: 'must be brand, categories.lvl0 to lvl2, attrs.NAME or inStock',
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
    (request) => countRefinements(request.refinements) <= MAX_FILTERS,
    `may have at most ${MAX_FILTERS} filters`,
  );
export type InstantRequest = z.infer<typeof InstantRequest>;
