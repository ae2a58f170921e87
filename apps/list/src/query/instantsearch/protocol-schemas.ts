/** The InstantSearch protocol as OpenAPI describes it. `parseBatch` and `parseSingle` do the validation. */
import { Goods, Interpretation } from '@huojia/contracts';
import { z } from 'zod';
import { PROTOCOL_ERRORS as errors } from '../../algolia-protocol/protocol-errors';
import { RequestFields } from './request-schema';

const SearchParameters = RequestFields.omit({ indexName: true }).meta({ id: 'InstantSearchParameters' });

const params = z
  .union([SearchParameters, z.string()])
  .optional()
  .describe('Older clients nest the parameters here, as an object or as a query string');

export const SingleQuery = SearchParameters.extend({ params }).meta({ id: 'InstantSearchQuery' });

export const BatchQuery = z
  .object({ requests: z.array(RequestFields.extend({ params }).meta({ id: 'InstantSearchRequest' })) })
  .meta({ id: 'InstantSearchBatch' });

const Highlight = z
  .object({ value: z.string(), matchLevel: z.enum(['full', 'none']), matchedWords: z.array(z.string()) })
  .meta({ id: 'InstantSearchHighlight' });
const highlights = z.object({ title: Highlight, brand: Highlight });

const Hit = Goods.omit({ titleHtml: true })
  .extend({
    objectID: z.string(),
    brand: z.string().nullable(),
    categories: z.object({ lvl0: z.string(), lvl1: z.string(), lvl2: z.string() }),
    attrs: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
    _highlightResult: highlights,
    _snippetResult: highlights,
  })
  .meta({ id: 'InstantSearchHit' });

const HitsResponse = z
  .object({
    hits: z.array(Hit),
    nbHits: z.int(),
    page: z.int(),
    hitsPerPage: z.int(),
    nbPages: z.int(),
    facets: z.record(z.string(), z.record(z.string(), z.int())).describe('Counts, by attribute and by value'),
    facets_stats: z.record(
      z.string(),
      z.object({ min: z.number(), max: z.number(), avg: z.number(), sum: z.number() }),
    ),
    renderingContent: z.object({
      facetOrdering: z.object({ facets: z.object({ order: z.array(z.string()) }) }),
      redirect: z.object({ url: z.string() }).optional(),
    }),
    exhaustiveNbHits: z.boolean(),
    exhaustiveFacetsCount: z.boolean(),
    match: z.enum(['exact', 'related']),
    interpretation: z.array(Interpretation),
    droppedWords: z.array(z.string()),
    index: z.string(),
    query: z.string(),
    queryID: z.string().optional().describe('With `clickAnalytics`, the id by which events name this search'),
    params: z.string(),
    processingTimeMS: z.int(),
  })
  .meta({ id: 'InstantSearchHits' });

const FacetResponse = z
  .object({
    facetHits: z.array(z.object({ value: z.string(), highlighted: z.string(), count: z.int() })),
    exhaustiveFacetsCount: z.boolean(),
    processingTimeMS: z.int(),
  })
  .meta({ id: 'InstantSearchFacetHits' });

export const BATCH_RESPONSE = {
  bare: z.object({ results: z.array(HitsResponse.or(FacetResponse)) }),
  errors,
};
export const HITS_RESPONSE = { bare: HitsResponse, errors };
export const FACET_RESPONSE = { bare: FacetResponse, errors };
