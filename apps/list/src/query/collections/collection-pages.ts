import {
  formatOrder,
  isInPeriod,
  Rejection,
  SearchParam,
  type Collection,
  type CollectionPage,
  type CollectionSummary,
  type HomeBanner,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';

/** Collections and banners as shoppers get them. Outside its period, a collection is as unknown as any other address. */
@Injectable()
export class CollectionPages {
  constructor(private readonly merchandising: MerchandisingCache) {}

  findPage(slug: string): CollectionPage | Rejection {
    const collection = this.findRunning(slug, Date.now());
    if (collection instanceof Rejection) return collection;
    const { search, ...page } = collection;
    return { ...page, order: formatOrder(SearchParam.parse(search).order) };
  }

  listRunning(): CollectionSummary[] {
    const now = Date.now();
    return [...this.merchandising.current().collectionsBySlug.values()]
      .filter((collection) => isInPeriod(collection, now))
      .map(({ slug, title, description, imageUrl }) => ({ slug, title, description, imageUrl }));
  }

  /** Returns the search with the filters and the default order of the collection that it names, if it names one. */
  resolve(param: SearchParam, time = Date.now()): SearchParam | Rejection {
    if (param.collection === undefined) return param;
    const collection = this.findRunning(param.collection, time);
    if (collection instanceof Rejection) return collection;
    const within = SearchParam.parse(collection.search);
    return { ...param, within, order: param.usesCollectionOrder ? within.order : param.order };
  }

  /** A banner shows only while its collection is running too. */
  listBanners(): HomeBanner[] {
    const { banners, collectionsBySlug } = this.merchandising.current();
    const now = Date.now();
    const collections = [...collectionsBySlug.values()];
    return sortBy([...banners], [({ position }) => position ?? 0]).flatMap((banner) => {
      const collection = collections.find(({ id }) => id === banner.collectionId);
      if (!collection || !isInPeriod(banner, now) || !isInPeriod(collection, now)) return [];
      const { id, title = collection.title, imageUrl = collection.imageUrl } = banner;
      return { id, slug: collection.slug, title, description: collection.description, imageUrl };
    });
  }

  private findRunning(slug: string, time: number): Collection | Rejection {
    const collection = this.merchandising.current().collectionsBySlug.get(slug);
    return collection && isInPeriod(collection, time)
      ? collection
      : new Rejection(problem('search.noCollection', { slug }, 'collection'));
  }
}
