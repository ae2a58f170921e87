import type { BrandFilter, Page, Trademark } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { holdsKeyword, readPage } from '../storage/read-page';

const columns = 'id, tm_name AS tmName, logo_url AS logoUrl';

@Injectable()
export class BrandsRepository {
  constructor(private readonly database: Database) {}

  async byId(tmId: number): Promise<Trademark | null> {
    return (
      (await this.database.first<Trademark>(`SELECT ${columns} FROM base_trademark WHERE id = ?`, [tmId])) ??
      null
    );
  }

  all(): Promise<Trademark[]> {
    return this.database.rows(`SELECT ${columns} FROM base_trademark ORDER BY id`);
  }

  page({ keyword }: BrandFilter, page: number, size: number): Promise<Page<Trademark>> {
    const conditions = { [holdsKeyword('tm_name')]: keyword };
    return readPage(this.database, { columns, table: 'base_trademark', conditions }, page, size);
  }
}
