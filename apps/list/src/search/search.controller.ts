import { SearchExplanation, SearchParam, SearchResult, toResult, type Result } from '@huojia/model';
import { Endpoint, ValidBody } from '@huojia/service';
import { Controller, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ExplainService } from './explain.service';
import { SearchService } from './search.service';

/** gmall storefronts send a random id per browser. */
const VISITOR_HEADER = 'usertempid';

@Controller()
export class SearchController {
  constructor(
    private readonly searches: SearchService,
    private readonly explanations: ExplainService,
  ) {}

  @Post('api/list')
  @Endpoint('Goods by keyword, category and filters, with facets', { data: SearchResult })
  async search(
    @ValidBody(SearchParam) param: SearchParam,
    @Req() request: FastifyRequest,
  ): Promise<Result<SearchResult>> {
    const visitor = request.headers[VISITOR_HEADER];
    return toResult(
      await this.searches.search(param, typeof visitor === 'string' && visitor ? visitor : request.ip),
    );
  }

  @Post('admin/list/explain')
  @Endpoint('How a search was read, and why each hit ranks where it does', { data: SearchExplanation })
  async explain(@ValidBody(SearchParam) param: SearchParam): Promise<Result<SearchExplanation>> {
    return toResult(await this.explanations.explain(param));
  }
}
