import { CursorPagination, PostPage, toResult, type Result } from '@huojia/contracts';
import { CurrentShopper, ForShoppers, type Shopper } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Header } from '@nestjs/common';
import { FeedService } from './feed.service';

@Controller('api/user/auth/feed')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  @Get()
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint('Lists the posts of the shopper and of the authors they follow, newest first', { data: PostPage })
  async getPage(
    @ValidQuery(CursorPagination) pagination: CursorPagination,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<PostPage>> {
    return toResult(await this.feed.getPage(shopper.id, pagination));
  }
}
