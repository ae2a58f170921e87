import type { Trademark } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';

@Injectable()
export class BrandsRepository {
  constructor(private readonly database: Database) {}

  async byId(tmId: number): Promise<Trademark | null> {
    const brand = await this.database.first<Trademark>(
      'SELECT id, tm_name AS tmName, logo_url AS logoUrl FROM base_trademark WHERE id = ?',
      [tmId],
    );
    return brand ?? null;
  }
}
