import {
  Rejection,
  SearchParam,
  type Banner,
  type BannerInput,
  type Collection,
  type CollectionInput,
  type Saved,
  type SavedSearch,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { MerchandisingWriter, noSuchEntry } from '../merchandising/merchandising-writer';
import { MerchandisingRepository } from '../merchandising/merchandising.repository';
import { PageRepository } from '../merchandising/page.repository';
import { RuleRepository } from '../merchandising/rule.repository';
import { CatalogueIdCheck, type Reference } from './catalogue-id-check';

function referencesOf(search: SavedSearch | undefined): Reference[] {
  const param = SearchParam.parse(search ?? {});
  return [
    param,
    ...param.brands.map(({ id }) => ({ tmId: id })),
    ...param.attributes.map(({ id }) => ({ attrId: id })),
  ];
}

const toSaved = (list: 'collections' | 'banners', savedId: number | undefined, id = 0): Saved | Rejection =>
  savedId === undefined ? noSuchEntry(list, id) : { id: savedId };

const inUse = (user: 'banner' | 'rule', id: number, name?: string): Rejection =>
  new Rejection(problem('collection.inUse', { user, id, name }, 'id'));

/** Edits collections, and the banners that link to them. */
@Injectable()
export class CollectionsService {
  constructor(
    private readonly pages: PageRepository,
    private readonly rules: RuleRepository,
    private readonly lists: MerchandisingRepository,
    private readonly writer: MerchandisingWriter,
    private readonly ids: CatalogueIdCheck,
  ) {}

  listCollections(): Promise<Collection[]> {
    return this.pages.list('collections');
  }

  async saveCollection(input: CollectionInput, id?: number): Promise<Saved | Rejection> {
    const saved = (await this.listCollections()).find((each) => each.id === id);
    const unknown = await this.ids.rejectUnknown(referencesOf(input.search), referencesOf(saved?.search));
    if (unknown) return unknown;
    return this.writer.save('collections', id, async (sql) => {
      const collections = await this.pages.list('collections', sql);
      const other = collections.find((each) => each.slug === input.slug && each.id !== id);
      if (other) return new Rejection(problem('collection.slugTaken', { title: other.title }, 'slug'));
      return toSaved('collections', await this.pages.save('collections', id, omit(input, ['id']), sql), id);
    });
  }

  deleteCollection(id: number): Promise<null | Rejection> {
    return this.writer.write('collections', async (sql) => {
      const banner = (await this.pages.list('banners', sql)).find(({ collectionId }) => collectionId === id);
      if (banner) return inUse('banner', banner.id, banner.title);
      const rule = (await this.rules.list(sql)).find(({ collectionId }) => collectionId === id);
      if (rule) return inUse('rule', rule.id, rule.name);
      return (await this.lists.deleteByIds('collections', [id], sql)) ? null : noSuchEntry('collections', id);
    });
  }

  listBanners(): Promise<Banner[]> {
    return this.pages.list('banners');
  }

  saveBanner(input: BannerInput, id?: number): Promise<Saved | Rejection> {
    return this.writer.save('banners', id, async (sql) => {
      if (!(await this.pages.list('collections', sql)).some((each) => each.id === input.collectionId))
        return new Rejection(problem('collection.notFound', { id: input.collectionId }, 'collectionId'));
      return toSaved('banners', await this.pages.save('banners', id, omit(input, ['id']), sql), id);
    });
  }

  deleteBanner(id: number): Promise<null | Rejection> {
    return this.writer.deleteById('banners', id);
  }
}
