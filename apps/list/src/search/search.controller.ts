import { SearchExplanation, SearchParam, SearchResult, toResult, type Result } from '@huojia/model';
import { Endpoint, ForStaff, LenientBody, Public } from '@huojia/service';
import { Controller, Header, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { searcherOf } from '../analytics/searcher-of';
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
  @Header('content-type', 'application/json; charset=utf-8')
  @Endpoint('Goods by keyword, category and filters, with facets', { data: SearchResult })
  search(@LenientBody(SearchParam) param: SearchParam, @Req() request: FastifyRequest): Promise<Buffer> {
    return this.searches.search(param, searcherOf(request));
  }

  @Post('admin/list/explain')
  @ForStaff('viewer', 'search')
  @Endpoint('How a search was read, and why each hit ranks where it does', { data: SearchExplanation })
  async explain(@LenientBody(SearchParam) param: SearchParam): Promise<Result<SearchExplanation>> {
    return toResult(await this.explanations.explain(param));
  }
}
