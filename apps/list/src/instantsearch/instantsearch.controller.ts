import { describeFaults, Endpoint, Public } from '@huojia/service';
import { Controller, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { searcherOf } from '../analytics/searcher-of';
import { InstantSearchService } from './instantsearch.service';
import { InstantBatch } from './read-request';

@Controller('1/indexes')
export class InstantSearchController {
  constructor(private readonly searches: InstantSearchService) {}

  /** Clients put `*` for the index. They know no envelope, and take anything but an HTTP error for results. */
  @Post(':index/queries')
  @Public()
  @Endpoint('The InstantSearch protocol: {requests} gives {results}, in order', {
    bare: z.object({ results: z.array(z.looseObject({})) }),
  })
  async queries(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const { data, error } = InstantBatch.safeParse(request.body ?? {});
    if (error) {
      await reply.status(400).send({ message: describeFaults(error, 'body'), status: 400 });
      return;
    }
    const results = await Promise.all(
      data.requests.map((each) => this.searches.answer(each, searcherOf(request))),
    );
    await reply.send({ results });
  }
}
