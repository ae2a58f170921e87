import type { Banner, Collection, FacetSettings } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BannerEntity, CollectionEntity } from './collection.entity';
import { FacetSettingEntity } from './facet-setting.entity';
import { categoryKeyOf } from './page-keys';

const ENTITIES = { collections: CollectionEntity, banners: BannerEntity };

interface Entries {
  collections: Collection;
  banners: Banner;
}

interface Row {
  id: number;
  content: object;
}

/** Stores what staff set up for the shop's pages: collections, banners and the settings of facets. */
@Injectable()
export class PageRepository {
  constructor(private readonly database: Database) {}

  async list<List extends keyof Entries>(list: List, sql: Sql = this.database): Promise<Entries[List][]> {
    const rows = await sql.repository<Row>(ENTITIES[list]).find({ order: { id: 'ASC' } });
    return rows.map(({ id, content }) => ({ id, ...content }) as Entries[List]);
  }

  /** With no id it adds an entry. It returns the entry's id, or undefined if the list has no such id. */
  async save<List extends keyof Entries>(
    list: List,
    id: number | undefined,
    content: Omit<Entries[List], 'id'>,
    sql: Sql,
  ): Promise<number | undefined> {
    if (id === undefined) return sql.insert<Row>(ENTITIES[list], [{ content }]);
    const { affected } = await sql.repository<Row>(ENTITIES[list]).update({ id }, { content });
    return affected === 0 ? undefined : id;
  }

  async listFacetSettings(sql: Sql = this.database): Promise<FacetSettings[]> {
    const rows = await sql.repository(FacetSettingEntity).find({ order: { page: 'ASC' } });
    return rows.map(({ content }) => content);
  }

  async saveFacetSettings(content: FacetSettings, sql: Sql): Promise<void> {
    const page = categoryKeyOf(content);
    const settings = sql.repository(FacetSettingEntity);
    await (content.attributes.length === 0
      ? settings.delete({ page })
      : settings.upsert({ page, content }, ['page']));
  }
}
