import type { BrandFilter, BrandUpdate, NewBrand, Page, Trademark } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { containsKeyword, PagesRepository } from '../../database/pages.repository';
import { withoutUndefined } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { BrandEntity } from './brand.entity';

@Injectable()
export class BrandsRepository {
  constructor(
    private readonly database: Database,
    private readonly rows: RowsRepository,
    private readonly pages: PagesRepository,
  ) {}

  async findById(id: number, sql: Sql = this.database): Promise<Trademark | null> {
    return sql.repository(BrandEntity).findOneBy({ id });
  }

  async findAll(): Promise<Trademark[]> {
    return this.database.repository(BrandEntity).find({ order: { id: 'ASC' } });
  }

  findPage({ keyword }: BrandFilter, page: number, size: number): Promise<Page<Trademark>> {
    const where = keyword === undefined ? {} : { tmName: containsKeyword(keyword) };
    return this.pages.findNewestFirst(BrandEntity, where, page, size);
  }

  findByName(sql: Sql, tmName: string): Promise<Trademark | null> {
    return sql.repository(BrandEntity).findOneBy({ tmName });
  }

  lock(sql: Sql, id: number): Promise<Pick<Trademark, 'tmName'> | undefined> {
    return sql.first('SELECT tm_name AS tmName FROM base_trademark WHERE id = ? FOR UPDATE', [id]);
  }

  create(sql: Sql, { tmName, logoUrl = null }: NewBrand): Promise<number> {
    return sql.insert(BrandEntity, [{ tmName, logoUrl }]);
  }

  update(sql: Sql, { id, tmName, logoUrl }: BrandUpdate): Promise<void> {
    const columns = withoutUndefined({ tm_name: tmName, logo_url: logoUrl });
    return this.rows.updateMany(sql, 'base_trademark', [{ id, columns }]);
  }

  /** Returns whether the logo was different. */
  async setLogo(sql: Sql, id: number, url: string): Promise<boolean> {
    const { affectedRows } = await sql.execute(
      'UPDATE base_trademark SET logo_url = ? WHERE id = ? AND NOT logo_url <=> ?',
      [url, id, url],
    );
    return affectedRows > 0;
  }
}
