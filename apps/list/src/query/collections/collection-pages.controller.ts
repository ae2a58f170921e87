import {
  CollectionPage,
  CollectionSlug,
  CollectionSummary,
  HomeBanner,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForServices, Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { CollectionPages } from './collection-pages';

@Controller('api/list')
export class CollectionPagesController {
  constructor(private readonly collections: CollectionPages) {}

  @Get('collections/:slug')
  @Public()
  @Endpoint("A running collection's title and banner. A search with `collection` gives its goods", {
    data: CollectionPage,
  })
  findPage(@ValidParam('slug', CollectionSlug) slug: string): Result<CollectionPage> {
    return toResult(this.collections.findPage(slug));
  }

  @Get('inner/getRunningCollections')
  @ForServices()
  @Endpoint("The running collections, for the sitemap and their pages' heads", {
    bare: CollectionSummary.array(),
  })
  listRunning(): CollectionSummary[] {
    return this.collections.listRunning();
  }

  @Get('banners')
  @Public()
  @Endpoint('The banners that the home page shows now', { data: HomeBanner.array() })
  listBanners(): Result<HomeBanner[]> {
    return toResult(this.collections.listBanners());
  }
}
