import {
  lenient,
  NewBrandPost,
  NewPost,
  PostFilter,
  PostPage,
  toResult,
  type Result,
} from '@huojia/contracts';
import { CurrentShopper, ForShoppers, ForStaff, Public, type Shopper } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { PostsService } from './posts.service';

const CreatedPost = z.object({ id: z.string() });
type CreatedPost = z.infer<typeof CreatedPost>;

@Controller()
export class PostsController {
  constructor(private readonly posts: PostsService) {}

  @Get('api/user/posts')
  @Public()
  @Endpoint("Lists everyone's posts, or one author's, newest first", { data: PostPage })
  async list(@ValidQuery(PostFilter) filter: PostFilter): Promise<Result<PostPage>> {
    return toResult(await this.posts.list(filter));
  }

  @Post('api/user/auth/posts')
  @ForShoppers()
  @TakesIdempotencyKey()
  @Endpoint('Creates a public post: a short text with up to nine goods', { data: CreatedPost })
  async create(
    @ValidBody(NewPost) post: NewPost,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<CreatedPost>> {
    return toResult(await this.posts.create(shopper, post));
  }

  @Delete('api/user/auth/posts/:id')
  @ForShoppers()
  @Endpoint("Deletes one of the shopper's own posts", { data: z.null() })
  async deleteOwn(
    @ValidParam('id', lenient.id) id: number,
    @CurrentShopper() shopper: Shopper,
  ): Promise<Result<null>> {
    return toResult(await this.posts.delete(id, shopper.id));
  }

  @Get('admin/user/posts')
  @ForStaff('viewer', 'sales')
  @Endpoint('Lists posts for moderation, newest first', { data: PostPage })
  listForStaff(@ValidQuery(PostFilter) filter: PostFilter): Promise<Result<PostPage>> {
    return this.list(filter);
  }

  @Post('admin/user/posts')
  @ForStaff('editor', 'sales')
  @TakesIdempotencyKey()
  @Endpoint("Creates a post in a brand's name", { data: CreatedPost })
  async createForBrand(@ValidBody(NewBrandPost) post: NewBrandPost): Promise<Result<CreatedPost>> {
    return toResult(await this.posts.createForBrand(post));
  }

  @Delete('admin/user/posts/:id')
  @ForStaff('editor', 'sales')
  @Endpoint("Deletes anyone's post", { data: z.null() })
  async deleteAny(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.posts.delete(id));
  }
}
