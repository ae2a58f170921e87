import { Author, toResult, type Result } from '@huojia/contracts';
import { ForShoppers, signedInShopper } from '@huojia/platform/auth';
import { Endpoint, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Delete, Get, Header, Put, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { FollowsService } from './follows.service';

const OfAuthor = z.object({ authorId: z.string() });
type OfAuthor = z.infer<typeof OfAuthor>;

@Controller('api/user/auth/follows')
export class FollowsController {
  constructor(private readonly follows: FollowsService) {}

  @Get()
  @ForShoppers()
  @Header('cache-control', 'no-store')
  @Endpoint('Whom the shopper follows, the latest first', { data: Author.array() })
  async all(@Req() request: FastifyRequest): Promise<Result<Author[]>> {
    return toResult(await this.follows.followedBy(signedInShopper(request).id));
  }

  @Put(':authorId')
  @ForShoppers()
  @Endpoint('Follows a shopper, or brand:ID, and brings in their earlier posts. Safe to repeat', {
    data: z.null(),
  })
  async follow(
    @ValidParam('authorId', z.string()) authorId: string,
    @Req() request: FastifyRequest,
  ): Promise<Result<null>> {
    return toResult(await this.follows.follow(signedInShopper(request), authorId));
  }

  @Put()
  @ForShoppers()
  @Endpoint('Follows an author whose id a path cannot carry, such as one with a slash', { data: z.null() })
  followAny(
    @ValidQuery(OfAuthor) { authorId }: OfAuthor,
    @Req() request: FastifyRequest,
  ): Promise<Result<null>> {
    return this.follow(authorId, request);
  }

  @Delete()
  @ForShoppers()
  @Endpoint('Stops following an author whose id a path cannot carry', { data: z.null() })
  unfollowAny(
    @ValidQuery(OfAuthor) { authorId }: OfAuthor,
    @Req() request: FastifyRequest,
  ): Promise<Result<null>> {
    return this.unfollow(authorId, request);
  }

  @Delete(':authorId')
  @ForShoppers()
  @Endpoint('Stops following. Safe to repeat', { data: z.null() })
  async unfollow(
    @ValidParam('authorId', z.string()) authorId: string,
    @Req() request: FastifyRequest,
  ): Promise<Result<null>> {
    return toResult(await this.follows.unfollow(signedInShopper(request).id, authorId));
  }
}
