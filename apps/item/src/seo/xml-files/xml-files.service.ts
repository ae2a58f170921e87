import type { OnSaleSummary, SkuId } from '@huojia/contracts';
import { ProductClient } from '@huojia/platform/clients';
import { SETTINGS, withDeadline } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { clamp, Semaphore } from 'es-toolkit';
import { Readable } from 'node:stream';
import type { Settings } from '../../settings';
import type { Storefront } from '../formats/storefront-paths';
import { Lookups } from '../lookups/lookups';
import { merchantFeed } from './merchant-feed';
import { itemsSitemap, pagesSitemap, sitemapIndex } from './sitemap';

/** This is under the gateway's 30 s between reads. */
const READ_TIMEOUT_MS = 25_000;
/** However many files are being written, they take no more of product's MySQL connections than this. */
const MAX_CONCURRENT_READS = 2;
/** A larger shop's files are kept longer, so that writing them again and again takes only a small share of the time. */
const SKUS_PER_CACHED_SECOND = 200;
const MIN_CACHED_SECONDS = 30;
const MAX_CACHED_SECONDS = 3600;

export interface XmlFile {
  /** A stream fails if a later read does, so that a part of a file is never taken for the whole. */
  content: string | Readable;
  cachedSeconds: number;
}

function toFile({ skuCount }: OnSaleSummary, content: string | AsyncIterable<string>): XmlFile {
  return {
    content: typeof content === 'string' ? content : Readable.from(content, { objectMode: false }),
    cachedSeconds: clamp(
      Math.round(skuCount / SKUS_PER_CACHED_SECOND),
      MIN_CACHED_SECONDS,
      MAX_CACHED_SECONDS,
    ),
  };
}

/** Writes the sitemaps and the product feed. The long ones read a page from product only as their reader takes the last. */
@Injectable()
export class XmlFilesService {
  private readonly reads = new Semaphore(MAX_CONCURRENT_READS);

  constructor(
    private readonly lookups: Lookups,
    private readonly product: ProductClient,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async sitemapIndex(storefront: Storefront): Promise<XmlFile> {
    const summary = await this.summary();
    return toFile(summary, sitemapIndex(storefront, summary));
  }

  async pagesSitemap(storefront: Storefront): Promise<XmlFile> {
    const collections = storefront.hasCollections ? await this.lookups.runningCollections() : [];
    const categoryPaths = await this.lookups.categoryPaths();
    const summary = await this.summary();
    return toFile(summary, pagesSitemap(storefront, summary, categoryPaths, collections));
  }

  /** The files are numbered from 1. Returns undefined for a number that the index does not list. */
  async itemsSitemap(number: number): Promise<XmlFile | undefined> {
    const summary = await this.summary();
    const start = summary.rangeStarts[number - 1];
    if (start === undefined) return undefined;
    const pages = await this.readPages(start - 1, (after) => this.product.updateTimesAfter(after));
    return toFile(summary, itemsSitemap(pages, summary.rangeStarts[number] ?? Infinity));
  }

  async merchantFeed(): Promise<XmlFile> {
    const summary = await this.summary();
    const pages = await this.readPages(0, (after) => this.product.listingsAfter(after));
    const shop = { name: this.settings.SHOP_NAME, currency: this.settings.SHOP_CURRENCY };
    return toFile(summary, merchantFeed(pages, shop));
  }

  private summary(): Promise<OnSaleSummary> {
    return withDeadline(READ_TIMEOUT_MS, () => this.lookups.onSaleSummary());
  }

  /** The first page is read at once, so that an outage is a 503 and not a broken stream. */
  private async readPages<Sku extends { id: SkuId }>(
    after: SkuId,
    readAfter: (skuId: SkuId) => Promise<Sku[]>,
  ): Promise<AsyncIterable<Sku[]>> {
    const read = (skuId: SkuId): Promise<Sku[]> =>
      withDeadline(READ_TIMEOUT_MS, async () => {
        await this.reads.acquire();
        return readAfter(skuId).finally(() => this.reads.release());
      });
    return followPages(await read(after), read);
  }
}

async function* followPages<Sku extends { id: SkuId }>(
  first: Sku[],
  readAfter: (skuId: SkuId) => Promise<Sku[]>,
): AsyncGenerator<Sku[]> {
  let page = first;
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield page;
    page = await readAfter(last.id);
  }
}
