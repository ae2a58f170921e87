import {
  Banner,
  BannerInput,
  Collection,
  CollectionInput,
  lenient,
  Saved,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { CollectionsService } from './collections.service';

@Controller('admin/list')
export class CollectionsController {
  constructor(private readonly collections: CollectionsService) {}

  @Get('collections')
  @ForStaff('viewer', 'search')
  @Endpoint('The collections, running or not', { data: Collection.array() })
  async listCollections(): Promise<Result<Collection[]>> {
    return toResult(await this.collections.listCollections());
  }

  @Post('collections')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Saves a search as a collection', { data: Saved })
  async addCollection(@ValidBody(CollectionInput) input: CollectionInput): Promise<Result<Saved>> {
    return toResult(await this.collections.saveCollection(input));
  }

  @Put('collections/:id')
  @ForStaff('editor', 'search')
  @Endpoint('Replaces a collection', { data: Saved })
  async replaceCollection(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(CollectionInput) input: CollectionInput,
  ): Promise<Result<Saved>> {
    return toResult(await this.collections.saveCollection(input, id));
  }

  @Delete('collections/:id')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a collection that no banner or rule names', { data: z.null() })
  async deleteCollection(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.collections.deleteCollection(id));
  }

  @Get('banners')
  @ForStaff('viewer', 'search')
  @Endpoint("The home page's banners, showing or not", { data: Banner.array() })
  async listBanners(): Promise<Result<Banner[]>> {
    return toResult(await this.collections.listBanners());
  }

  @Post('banners')
  @ForStaff('editor', 'search')
  @TakesIdempotencyKey()
  @Endpoint('Adds a banner that links to a collection', { data: Saved })
  async addBanner(@ValidBody(BannerInput) input: BannerInput): Promise<Result<Saved>> {
    return toResult(await this.collections.saveBanner(input));
  }

  @Put('banners/:id')
  @ForStaff('editor', 'search')
  @Endpoint('Replaces a banner', { data: Saved })
  async replaceBanner(
    @ValidParam('id', lenient.id) id: number,
    @ValidBody(BannerInput) input: BannerInput,
  ): Promise<Result<Saved>> {
    return toResult(await this.collections.saveBanner(input, id));
  }

  @Delete('banners/:id')
  @ForStaff('editor', 'search')
  @Endpoint('Removes a banner', { data: z.null() })
  async deleteBanner(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.collections.deleteBanner(id));
  }
}
