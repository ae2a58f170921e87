import { SearchParam, SearchResult, toResult, type Result } from '@huojia/model';
import { Endpoint, ValidBody } from '@huojia/service';
import { Controller, Post } from '@nestjs/common';
import { SearchService } from './search.service';

@Controller('api/list')
export class SearchController {
  constructor(private readonly searches: SearchService) {}

  @Post()
  @Endpoint('Goods by keyword, category and filters, with facets', { data: SearchResult })
  async search(@ValidBody(SearchParam) param: SearchParam): Promise<Result<SearchResult>> {
    return toResult(await this.searches.search(param));
  }
}
