import { Rejection, type BrandUpdate, type NewBrand, type Saved } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { rememberBrandName } from '../merging/former-names';
import { CatalogueWriter, lockKeys } from '../outbox/catalogue-writer';
import { given, updateEach } from '../storage/bulk-statements';
import { deleteUnused } from '../storage/in-use';

@Injectable()
export class BrandsService {
  constructor(private readonly catalogue: CatalogueWriter) {}

  create({ tmName, logoUrl = null }: NewBrand): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', async (sql) => {
      const refusal = await checkNameIsFree(sql, tmName);
      if (refusal) return refusal;
      const { insertId } = await sql.execute('INSERT INTO base_trademark (tm_name, logo_url) VALUES (?, ?)', [
        tmName,
        logoUrl,
      ]);
      return { id: insertId };
    });
  }

  update({ id, tmName, logoUrl }: BrandUpdate): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', async (sql, changed) => {
      const refusal = await checkNameIsFree(sql, tmName, id);
      if (refusal) return refusal;
      const stored = await sql.first<{ name: string }>(
        'SELECT tm_name AS name FROM base_trademark WHERE id = ? FOR UPDATE',
        [id],
      );
      if (!stored) return noSuchBrand('id', id);
      if (tmName !== undefined && tmName !== stored.name) await rememberBrandName(sql, id, stored.name);
      await updateEach(sql, 'base_trademark', [
        { id, columns: given({ tm_name: tmName, logo_url: logoUrl }) },
      ]);
      changed.parents.add('brand', id);
      return { id };
    });
  }

  remove(id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', (sql) => deleteUnused(sql, 'base_trademark', id, 'brand'));
  }
}

export const noSuchBrand = (field: string, id: number): Rejection =>
  new Rejection(`${field}: there is no brand ${id}`);

async function checkNameIsFree(
  sql: Sql,
  tmName: string | undefined,
  ownId = 0,
): Promise<Rejection | undefined> {
  if (tmName === undefined) return undefined;
  await lockKeys(sql);
  const holder = await sql.first<Saved>('SELECT id FROM base_trademark WHERE tm_name = ? AND id <> ?', [
    tmName,
    ownId,
  ]);
  return holder && new Rejection(`tmName: brand ${holder.id} is already called ${tmName}`);
}
