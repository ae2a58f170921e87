import { Code, Rejection } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam, visitorOf } from '@huojia/platform/nest';
import { Controller, HttpStatus, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { InstantSearchService } from './instantsearch.service';
import { readBatch, readSingle } from './read-batch';
import type { InstantSearch } from './translate';

const SearchResponse = z.looseObject({});

/** Clients know no envelope, and take anything but an HTTP error for results. */
@Controller('1/indexes')
export class InstantSearchController {
  constructor(private readonly searches: InstantSearchService) {}

  /** Clients put `*` for the index. */
  @Post(':index/queries')
  @Public()
  @Endpoint('The InstantSearch protocol: {requests} gives {results}, in order', {
    bare: z.object({ results: z.array(SearchResponse) }),
  })
  queries(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    return this.respond(readBatch(request.body), reply, (results) => ({ results }));
  }

  @Post(':index/query')
  @Public()
  @Endpoint('One search of the InstantSearch protocol', { bare: SearchResponse })
  query(
    @ValidParam('index', z.string()) indexName: string,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.respond(readSingle(request.body, { indexName, type: 'default' }), reply);
  }

  /** The path goes on with `FACET/query`. The gateway decodes it, so the facet's name may hold slashes. */
  @Post(':index/facets/*')
  @Public()
  @Endpoint("A search among a facet's values, at facets/FACET/query", { bare: SearchResponse })
  facetQuery(
    @ValidParam('index', z.string()) indexName: string,
    @Req() request: FastifyRequest<{ Params: { '*': string } }>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const [, facet] = /^(.+)\/query$/s.exec(request.params['*']) ?? [];
    const searches =
      facet === undefined
        ? new Rejection('There is no such route', Code.noSuchRoute)
        : readSingle(request.body, { indexName, type: 'facet', facet });
    return this.respond(searches, reply);
  }

  private async respond(
    searches: InstantSearch[] | Rejection,
    reply: FastifyReply,
    toBody: (results: object[]) => unknown = ([only]) => only,
  ): Promise<void> {
    const results =
      searches instanceof Rejection
        ? searches
        : await this.searches.answerAll(searches, visitorOf(reply.request));
    if (results instanceof Rejection) {
      const status = Math.max(results.httpStatus, HttpStatus.BAD_REQUEST);
      void reply.status(status).send({ message: results.message, status });
    } else void reply.send(toBody(results));
  }
}
