import {
  Rejection,
  type NewSpu,
  type Page,
  type Saved,
  type Spu,
  type SpuFields,
  type SpuFilter,
  type SpuPicture,
  type SpuUpdate,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { UsageService } from '../usage/usage.service';
import { BrandAndCategoryValidator } from './brand-and-category-validator';
import { SaleAttributesService } from './sale-attributes.service';
import { SpuPicturesRepository } from './spu-pictures.repository';
import type { SpuEntity } from './spu.entity';
import { SpusRepository } from './spus.repository';

export const noSuchSpu = (field: string, id: number): Rejection =>
  new Rejection(problem('goods.noSuchSpu', { id }, field));

/** Manages SPUs, which are products with the pictures and sale attributes that their SKUs share. */
@Injectable()
export class SpusService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly spus: SpusRepository,
    private readonly pictures: SpuPicturesRepository,
    private readonly saleAttributes: SaleAttributesService,
    private readonly validator: BrandAndCategoryValidator,
    private readonly usage: UsageService,
    private readonly writeLock: WriteLockRepository,
    private readonly requests: IdempotentRequests,
  ) {}

  async listPage(filter: SpuFilter, page: number, size: number): Promise<Page<Spu>> {
    const found = await this.spus.findPage(filter, page, size);
    return { ...found, records: found.records.map(toSpuWithoutLists) };
  }

  async find(id: number): Promise<Spu | null> {
    const [spu, spuImageList, spuPosterList, spuSaleAttrList] = await Promise.all([
      this.spus.findById(id),
      this.listImages(id),
      this.listPosters(id),
      this.saleAttributes.list(id),
    ]);
    return spu && { ...toSpuWithoutLists(spu), spuImageList, spuPosterList, spuSaleAttrList };
  }

  async exists(id: number): Promise<boolean> {
    return (await this.spus.findById(id)) !== null;
  }

  listImages(spuId: number): Promise<SpuPicture[]> {
    return this.pictures.findBySpu('spu_image', spuId);
  }

  listPosters(spuId: number): Promise<SpuPicture[]> {
    return this.pictures.findBySpu('spu_poster', spuId);
  }

  create(spu: NewSpu): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', (sql) =>
      this.requests.once(sql, async () => {
        await this.writeLock.acquire(sql);
        const rejection = await this.validator.check(sql, spu);
        return rejection ?? this.saveLists(sql, await this.spus.create(sql, spu), spu);
      }),
    );
  }

  update({ id, ...spu }: SpuUpdate): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', async (sql, changes) => {
      await this.writeLock.acquire(sql);
      const stored = await this.spus.lock(sql, id);
      if (!stored) return noSuchSpu('id', id);
      const rejection = await this.validator.check(sql, spu);
      if (rejection) return rejection;
      await this.spus.update(sql, id, spu);
      // SKUs that had their SPU's brand or category get its new one.
      for (const field of ['tmId', 'category3Id'] as const) {
        const to = spu[field];
        if (to === undefined || to === stored[field]) continue;
        changes.addMany('sku', await this.spus.replaceInSkus(sql, id, field, { from: stored[field], to }));
      }
      changes.add('spu', id);
      if (spu.spuImageList) changes.add('gallery', id);
      return this.saveLists(sql, id, spu);
    });
  }

  delete(id: number): Promise<Rejection | null> {
    return this.catalogue.write('edit', (sql) => this.usage.deleteIfUnused(sql, 'spu_info', id, 'SPU'));
  }

  private async saveLists(
    sql: Sql,
    id: number,
    { spuImageList, spuPosterList, spuSaleAttrList }: SpuFields,
  ): Promise<Saved | Rejection> {
    if (spuImageList) await this.pictures.replace(sql, 'spu_image', id, spuImageList);
    if (spuPosterList) await this.pictures.replace(sql, 'spu_poster', id, spuPosterList);
    const rejection = spuSaleAttrList && (await this.saleAttributes.replace(sql, id, spuSaleAttrList));
    return rejection ?? { id };
  }
}

function toSpuWithoutLists({ id, spuName, description, category3Id, tmId }: SpuEntity): Spu {
  return {
    id,
    spuName,
    description,
    category3Id,
    tmId,
    spuImageList: null,
    spuPosterList: null,
    spuSaleAttrList: null,
  };
}
