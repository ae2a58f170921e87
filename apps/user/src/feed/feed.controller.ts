import { PostPage, Scrolling, toResult, type Result } from '@huojia/contracts';
import { ForShoppers, signedInShopper } from '@huojia/platform/auth';
import { Endpoint, ValidQuery } from '@huojia/platform/nest';
import { Controller, Get, Header, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { FeedService } from './feed.service';

@Controller('api/user/auth/feed')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  @Get()
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint("The shopper's own posts and those of whom they follow, newest first", { data: PostPage })
  async page(
    @ValidQuery(Scrolling) scrolling: Scrolling,
    @Req() request: FastifyRequest,
  ): Promise<Result<PostPage>> {
    return toResult(await this.feed.page(signedInShopper(request).id, scrolling));
  }
}
