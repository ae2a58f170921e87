import {
  ExplainRequest,
  Rejection,
  SearchExplanation,
  SearchParam,
  SearchResponse,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff, Public } from '@huojia/platform/auth';
import { Endpoint, LenientBody, visitorOf, WithVisitorId } from '@huojia/platform/nest';
import { Controller, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ExplainService } from './explain.service';
import { SearchService } from './search.service';

@Controller()
export class SearchController {
  constructor(
    private readonly searches: SearchService,
    private readonly explanations: ExplainService,
  ) {}

  @Post('api/list')
  @Public()
  @WithVisitorId()
  @Endpoint('Goods by keyword, category and filters, with facets', { data: SearchResponse })
  async search(
    @LenientBody(SearchParam) param: SearchParam,
    @Req() request: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const json = await this.searches.search(param, visitorOf(request));
    if (json instanceof Rejection) void reply.send(toResult(json));
    else void reply.type('application/json; charset=utf-8').send(json);
  }

  @Post('admin/list/explain')
  @ForStaff('viewer', 'search')
  @Endpoint('How a search was parsed, and why each hit ranks where it does', { data: SearchExplanation })
  async explain(
    @LenientBody(ExplainRequest) { time, ...param }: ExplainRequest,
  ): Promise<Result<SearchExplanation>> {
    return toResult(await this.explanations.explain(param, time));
  }
}
