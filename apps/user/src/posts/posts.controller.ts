import {
  lenient,
  NewBrandPost,
  NewPost,
  PostFilter,
  PostPage,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForShoppers, ForStaff, Public, signedInShopper } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Authors, brandAuthorId } from '../follows/authors';
import { PostPages } from './post-pages';
import { PostsService } from './posts.service';

const created = { data: z.object({ id: z.string() }) };

@Controller()
export class PostsController {
  constructor(
    private readonly posts: PostsService,
    private readonly pages: PostPages,
    private readonly authors: Authors,
  ) {}

  @Get('api/user/posts')
  @Public()
  @Endpoint("Everyone's posts, or one author's, newest first", { data: PostPage })
  async latest(@ValidQuery(PostFilter) filter: PostFilter): Promise<Result<PostPage>> {
    return toResult(await this.pages.latest(filter));
  }

  @Post('api/user/auth/posts')
  @ForShoppers()
  @Endpoint('Posts a short text with up to nine goods. Anyone can read it', created)
  async create(
    @ValidBody(NewPost) post: NewPost,
    @Req() request: FastifyRequest,
  ): Promise<Result<{ id: string }>> {
    return toResult(await this.posts.create(signedInShopper(request), post));
  }

  @Delete('api/user/auth/posts/:id')
  @ForShoppers()
  @Endpoint("Deletes one's own post", { data: z.null() })
  async removeOwn(
    @ValidParam('id', lenient.id) id: number,
    @Req() request: FastifyRequest,
  ): Promise<Result<null>> {
    return toResult(await this.posts.remove(id, signedInShopper(request).id));
  }

  @Get('admin/user/posts')
  @ForStaff('viewer', 'sales')
  @Endpoint('The same posts, for moderation', { data: PostPage })
  latestForStaff(@ValidQuery(PostFilter) filter: PostFilter): Promise<Result<PostPage>> {
    return this.latest(filter);
  }

  @Post('admin/user/posts')
  @ForStaff('editor', 'sales')
  @Endpoint('Posts for a brand', created)
  async createForBrand(
    @ValidBody(NewBrandPost) { tmId, ...post }: NewBrandPost,
  ): Promise<Result<{ id: string }>> {
    const id = brandAuthorId(tmId);
    return toResult((await this.authors.check(id, 'tmId')) ?? (await this.posts.create({ id }, post)));
  }

  @Delete('admin/user/posts/:id')
  @ForStaff('editor', 'sales')
  @Endpoint("Removes anyone's post", { data: z.null() })
  async remove(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.posts.remove(id));
  }
}
