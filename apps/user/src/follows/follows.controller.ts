import { Author, AuthorQuery, toResult, type Result } from '@huojia/contracts';
import { CurrentShopper, ForShoppers, type Shopper } from '@huojia/platform/auth';
import { Endpoint, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Delete, Get, Header, Put } from '@nestjs/common';
import { z } from 'zod';
import { FollowsService } from './follows.service';

@Controller('api/user/auth/follows')
export class FollowsController {
  constructor(private readonly follows: FollowsService) {}

  @Get()
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint('Lists the authors that the shopper follows, the most recent first', { data: Author.array() })
  async list(@CurrentShopper() shopper: Shopper): Promise<Result<Author[]>> {
    return toResult(await this.follows.listFollowed(shopper.id));
  }

  @Put(':authorId')
  @ForShoppers()
  @Endpoint('Follows a shopper, or brand:ID, and adds their earlier posts to the feed. Idempotent', {
    data: z.null(),
  })
  async follow(
    @ValidParam('authorId', z.string()) authorId: string,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<null>> {
    return toResult(await this.follows.follow(shopper, authorId));
  }

  @Put()
  @ForShoppers()
  @Endpoint('Follows an author whose id cannot be in a path, such as one with a slash', { data: z.null() })
  followByQuery(
    @ValidQuery(AuthorQuery) { authorId }: AuthorQuery,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<null>> {
    return this.follow(authorId, shopper);
  }

  @Delete(':authorId')
  @ForShoppers()
  @Endpoint('Unfollows an author. Idempotent', { data: z.null() })
  async unfollow(
    @ValidParam('authorId', z.string()) authorId: string,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<null>> {
    await this.follows.unfollow(shopper.id, authorId);
    return toResult(null);
  }

  @Delete()
  @ForShoppers()
  @Endpoint('Unfollows an author whose id cannot be in a path', { data: z.null() })
  unfollowByQuery(
    @ValidQuery(AuthorQuery) { authorId }: AuthorQuery,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<null>> {
    return this.unfollow(authorId, shopper);
  }
}
