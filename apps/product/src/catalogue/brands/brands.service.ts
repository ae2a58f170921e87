import {
  Rejection,
  type BrandFilter,
  type BrandUpdate,
  type NewBrand,
  type Page,
  type Saved,
  type Trademark,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { FormerNamesRepository } from '../renames/former-names.repository';
import { UsageService } from '../usage/usage.service';
import { BrandsRepository } from './brands.repository';

export const noSuchBrand = (field: string, id: number): Rejection =>
  new Rejection(problem('brand.notFound', { id }, field));

@Injectable()
export class BrandsService {
  constructor(
    private readonly requests: IdempotentRequests,
    private readonly catalogue: CatalogueWriter,
    private readonly brands: BrandsRepository,
    private readonly formerNames: FormerNamesRepository,
    private readonly usage: UsageService,
    private readonly writeLock: WriteLockRepository,
  ) {}

  find(id: number): Promise<Trademark | null> {
    return this.brands.findById(id);
  }

  list(): Promise<Trademark[]> {
    return this.brands.findAll();
  }

  listPage(filter: BrandFilter, page: number, size: number): Promise<Page<Trademark>> {
    return this.brands.findPage(filter, page, size);
  }

  create(brand: NewBrand): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', (sql) =>
      this.requests.once(sql, async () => {
        const rejection = await this.checkNameIsFree(sql, brand.tmName);
        return rejection ?? { id: await this.brands.create(sql, brand) };
      }),
    );
  }

  update(brand: BrandUpdate): Promise<Saved | Rejection> {
    const { id, tmName } = brand;
    return this.catalogue.write('edit', async (sql, changes) => {
      const rejection = tmName === undefined ? undefined : await this.checkNameIsFree(sql, tmName, id);
      if (rejection) return rejection;
      const stored = await this.brands.lock(sql, id);
      if (!stored) return noSuchBrand('id', id);
      if (tmName !== undefined && tmName !== stored.tmName)
        await this.formerNames.recordBrandName(sql, id, stored.tmName);
      await this.brands.update(sql, brand);
      changes.add('brand', id);
      return { id };
    });
  }

  delete(id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', (sql) =>
      this.usage.deleteIfUnused(sql, 'base_trademark', id, 'brand'),
    );
  }

  private async checkNameIsFree(sql: Sql, tmName: string, ownId?: number): Promise<Rejection | undefined> {
    await this.writeLock.acquire(sql);
    const other = await this.brands.findByName(sql, tmName);
    if (!other || other.id === ownId) return undefined;
    return new Rejection(problem('brand.nameTaken', { id: other.id, name: tmName }, 'tmName'));
  }
}
