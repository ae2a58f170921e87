import type { SkuId } from '@huojia/contracts';
import { withTimeout } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { PageService } from '../../page/page.service';
import { categoryKey } from '../formats/categories';
import { collectionPath } from '../formats/storefront-paths';
import { Lookups } from '../lookups/lookups';

import { homeHead } from './home-head';
import { itemHead } from './item-head';
import { categoryBreadcrumbs, type PageHead, type Shop } from './page-head';
import type { PageAddress, ResultsQuery } from './parse-page-address';
import { resultsHead } from './results-head';

/** This is well under the gateway's wait for the whole head. */
const OPTIONAL_PART_MS = 250;

/** Gives up on a part that the head can do without. Its load goes on, and fills the cache for the next request. */
function optional<T>(load: () => Promise<T>): Promise<T | undefined> {
  return withTimeout('An optional part', load, OPTIONAL_PART_MS).catch(() => undefined);
}

/** Describes the storefront's pages. It counts no view and no search, since the page's own requests do. */
@Injectable()
export class HeadsService {
  constructor(
    private readonly pages: PageService,
    private readonly lookups: Lookups,
  ) {}

  /** Returns undefined if the item, category or collection does not exist for shoppers. */
  async find(shop: Shop, address: PageAddress): Promise<PageHead | undefined> {
    if (address.kind === 'home') return homeHead(shop, await optional(() => this.lookups.categoryPaths()));
    if (address.kind === 'item') return this.findItem(shop, address.skuId);
    if (address.kind === 'collection') return this.findCollection(shop, address.slug, address.query);
    return this.findSearch(shop, address.query);
  }

  private async findItem(shop: Shop, skuId: SkuId): Promise<PageHead | undefined> {
    const page = await this.pages.find(skuId);
    if (!page) return undefined;
    const { tmId } = page.skuInfo;
    return itemHead(
      shop,
      page,
      tmId === null ? undefined : await optional(() => this.lookups.brandName(tmId)),
    );
  }

  private async findCollection(shop: Shop, slug: string, query: ResultsQuery): Promise<PageHead | undefined> {
    const collection = (await this.lookups.runningCollections()).find((each) => each.slug === slug);
    if (!collection) return undefined;
    const { title, description, imageUrl } = collection;
    if (query.keyword) return { title };
    const firstPage = await optional(() => this.lookups.firstPage({ collection: slug }));
    return resultsHead(
      shop,
      { name: title, path: collectionPath(slug), parents: [], description, imageUrl, firstPage },
      { ...query, isFiltered: query.isFiltered || query.category !== undefined },
    );
  }

  /** Of the search page's many addresses, only a category's is worth indexing. */
  private async findSearch(shop: Shop, query: ResultsQuery): Promise<PageHead | undefined> {
    const { keyword, category } = query;
    if (keyword || !category) return { title: keyword };
    const paths = await this.lookups.categoryPaths();
    const breadcrumbs = categoryBreadcrumbs(shop, paths.get(categoryKey(category)) ?? []);
    const own = breadcrumbs.at(-1);
    if (!own) return undefined;
    const firstPage = await optional(() =>
      this.lookups.firstPage({ [`category${category.level}Id`]: category.id }),
    );
    return resultsHead(shop, { ...own, parents: breadcrumbs.slice(0, -1), firstPage }, query);
  }
}
