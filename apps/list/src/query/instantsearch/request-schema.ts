/** Validates one request of the InstantSearch protocol, and parses its filters. */
import {
  describedAs,
  issue,
  lenient,
  MAX_KEYWORD_LENGTH,
  oneOf,
  UserToken,
  type Order,
  type Refinement,
} from '@huojia/contracts';
import { z } from 'zod';
import { countRefinements } from '../budget/estimate-cost';
import { MAX_FILTERS, parseFilterExpression, TOO_MANY_FILTERS } from './parse-expression';
import { isCountable, parseFacetFilter, parseNumericFilter, type ParsedFilter } from './parse-filters';

const { flag, integer, list, optional, text } = lenient;

const MAX_FACETS = 30;
const DEFAULT_HITS = 20;

/** The protocol chooses a sort order by the name of the index. */
export const ORDERS = {
  goods: { by: 'relevance', direction: 'desc' },
  goods_price_asc: { by: 'price', direction: 'asc' },
  goods_price_desc: { by: 'price', direction: 'desc' },
  goods_newest: { by: 'newest', direction: 'desc' },
} as const satisfies Record<string, Order>;

/** In a query string, an array arrives as JSON. */
function acceptingJsonArray<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value, context) => {
    if (typeof value !== 'string' || !value.startsWith('[')) return value;
    try {
      return JSON.parse(value) as unknown;
    } catch {
      context.addIssue(issue('instantSearch.notJsonArray', {}));
      return [];
    }
  }, schema);
}

function toRefinements(groups: readonly ParsedFilter[][], context: z.RefinementCtx): Refinement[][] {
  for (const filter of groups.flat()) if (typeof filter === 'string') context.addIssue(filter);
  return groups
    .map((group) => group.filter((filter) => typeof filter !== 'string'))
    .filter(({ length }) => length > 0);
}

/** Filters are counted before any is parsed, since a body has room for many thousands. */
const limitedFilters = describedAs(
  z.unknown(),
  z
    .array(z.union([z.string(), z.array(z.string())]))
    .describe('All of these must hold. An inner list is of alternatives'),
).refine((groups) => [groups].flat(2).length <= MAX_FILTERS, TOO_MANY_FILTERS);

const filterList = (parse: (source: string) => ParsedFilter): z.ZodType<Refinement[][]> =>
  acceptingJsonArray(limitedFilters.pipe(list(list(text(1000), MAX_FILTERS), MAX_FILTERS))).transform(
    (groups, context) =>
      toRefinements(
        groups.map((group) => group.map(parse)),
        context,
      ),
  );

const filterExpression = text(10_000).transform((source, context) => {
  const groups = parseFilterExpression(source);
  return typeof groups === 'string' ? toRefinements([[groups]], context) : groups;
});

/**
 * The name's JSON becomes part of a regular expression, which Elasticsearch limits to 1,000 characters. Escaping may
 * double its length, so the JSON is limited to 450.
 */
const facetName = text(200).refine(
  (name) => JSON.stringify(name).length <= 450,
  issue('instantSearch.controlCharacters', {}),
);

/** A highlight tag is not trimmed, since it may be or contain a space. */
const tag = optional(z.string(issue('input.notText', {})).max(100, issue('input.tooLong', { max: 100 })));

export const RequestFields = z.object({
  indexName: oneOf(Object.keys(ORDERS) as (keyof typeof ORDERS)[]),
  query: optional(text(MAX_KEYWORD_LENGTH)),
  literal: optional(flag),
  page: optional(integer(0)),
  hitsPerPage: optional(integer(0, 1000)),
  offset: optional(integer(0)),
  length: optional(integer(1, 1000)),
  facets: optional(acceptingJsonArray(list(facetName, MAX_FACETS))),
  maxValuesPerFacet: optional(integer(0, 1000)),
  facetFilters: optional(filterList(parseFacetFilter)),
  numericFilters: optional(filterList(parseNumericFilter)),
  filters: optional(filterExpression),
  tagFilters: optional(filterList((tag) => parseFacetFilter(`tags:${tag}`))),
  distinct: optional(flag),
  highlightPreTag: tag,
  highlightPostTag: tag,
  analytics: optional(flag),
  clickAnalytics: optional(flag),
  userToken: optional(UserToken),
  type: optional(oneOf(['default', 'facet'])),
  facet: optional(facetName),
  facetQuery: optional(text(MAX_KEYWORD_LENGTH)),
  maxFacetHits: optional(integer(1, 100)),
});

export const InstantSearchRequest = RequestFields.refine(
  ({ type, facet }) => type !== 'facet' || isCountable(facet ?? ''),
  {
    path: ['facet'],
    error: issue('instantSearch.unknownFacet', {}),
  },
)
  .transform(
    ({
      facetFilters = [],
      numericFilters = [],
      tagFilters = [],
      filters = [],
      page = 0,
      offset,
      length,
      ...rest
    }) => {
      const take = rest.type === 'facet' ? 0 : (length ?? rest.hitsPerPage ?? DEFAULT_HITS);
      return {
        ...rest,
        page,
        take,
        skip: offset ?? page * take,
        refinements: [...facetFilters, ...numericFilters, ...tagFilters, ...filters],
      };
    },
  )
  .refine((request) => countRefinements(request.refinements) <= MAX_FILTERS, TOO_MANY_FILTERS);
export type InstantSearchRequest = z.infer<typeof InstantSearchRequest>;
