import { NO_SUCH_ROUTE, Rejection, toResult } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { DescribedBody, Endpoint, ValidParam, visitorOf, WithVisitorId } from '@huojia/platform/nest';
import { Controller, Post, Req, Res } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { InstantSearchService } from './instantsearch.service';
import { parseBatch, parseSingle } from './parse-batch';
import { BATCH_RESPONSE, BatchQuery, FACET_RESPONSE, HITS_RESPONSE, SingleQuery } from './protocol-schemas';
import { ORDERS } from './request-schema';
import type { TranslatedSearch } from './translate';

const IndexName = z.string().describe(`One of ${Object.keys(ORDERS).join(', ')}`);

/** These routes send no envelope. `sendProtocolErrors` gives their rejections the protocol's shape. */
@Controller('1/indexes')
export class InstantSearchController {
  constructor(private readonly searches: InstantSearchService) {}

  @Post(':index/queries')
  @Public()
  @WithVisitorId()
  @ApiParam({ name: 'index', schema: { type: 'string' }, description: 'Ignored. Clients send `*`' })
  @DescribedBody(BatchQuery)
  @Endpoint('The InstantSearch protocol: {requests} returns {results}, in order', BATCH_RESPONSE)
  queries(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.respond(parseBatch(request.body), reply, (results) => ({ results }));
  }

  @Post(':index/query')
  @Public()
  @WithVisitorId()
  @DescribedBody(SingleQuery)
  @Endpoint('One search of the InstantSearch protocol', HITS_RESPONSE)
  query(
    @ValidParam('index', IndexName) indexName: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.respond(parseSingle(request.body, { indexName, type: 'default' }), reply);
  }

  /** The path continues with `FACET/query`. The gateway decodes it, so the facet's name may contain slashes. */
  @Post(':index/facets/*')
  @Public()
  @DescribedBody(SingleQuery)
  @Endpoint("A search among a facet's values, at facets/FACET/query", FACET_RESPONSE)
  facetQuery(
    @ValidParam('index', IndexName) indexName: string,
    @Req() request: FastifyRequest<{ Params: { '*': string } }>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const [, facet] = /^(.+)\/query$/s.exec(request.params['*']) ?? [];
    const searches =
      facet === undefined ? NO_SUCH_ROUTE : parseSingle(request.body, { indexName, type: 'facet', facet });
    return this.respond(searches, reply);
  }

  private async respond(
    searches: TranslatedSearch[] | Rejection,
    reply: FastifyReply,
    toBody: (results: object[]) => unknown = ([only]) => only,
  ): Promise<void> {
    const results =
      searches instanceof Rejection
        ? searches
        : await this.searches.searchAll(searches, visitorOf(reply.request));
    void reply.send(results instanceof Rejection ? toResult(results) : toBody(results));
  }
}
