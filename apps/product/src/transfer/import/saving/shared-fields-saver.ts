import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { isEqual, uniqBy } from 'es-toolkit';
import { BrandsRepository } from '../../../catalogue/brands/brands.repository';
import { SpuPicturesRepository } from '../../../catalogue/spus/spu-pictures.repository';
import type { ChangeSet } from '../../../changes/change-set';
import { withoutUndefined, type Columns } from '../../../database/row';
import { RowsRepository } from '../../../database/rows.repository';
import type { SkuState } from '../planning/sku-state';
import type { ResolvedNames } from './name-resolver';
import type { WrittenSku } from './sku-details-saver';

const PICTURE_TABLES = { spuImages: 'spu_image', posters: 'spu_poster' } as const;

/** Saves the cells of a row that belong to its SPU or its brand, and not to the SKU itself. */
@Injectable()
export class SharedFieldsSaver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly pictures: SpuPicturesRepository,
    private readonly brands: BrandsRepository,
  ) {}

  async save(sql: Sql, changes: ChangeSet, skus: readonly WrittenSku[], names: ResolvedNames): Promise<void> {
    const columnsBySpu = new Map<number, Columns>();
    for (const sku of skus) {
      const columns = withoutUndefined({
        spu_name: isNewForSpu(sku, 'spuName') ? sku.row.spuName : undefined,
        description: isNewForSpu(sku, 'spuDescriptionHash') ? sku.row.spuDescription : undefined,
      });
      if (Object.keys(columns).length > 0)
        columnsBySpu.set(sku.spuId, { ...columnsBySpu.get(sku.spuId), ...columns });
    }
    await this.rows.updateMany(
      sql,
      'spu_info',
      [...columnsBySpu].map(([id, columns]) => ({ id, columns })),
    );

    for (const field of ['spuImages', 'posters'] as const) {
      const withNewPictures = skus.filter((sku) => sku.row[field] && isNewForSpu(sku, field));
      for (const { spuId, after } of uniqBy(withNewPictures, (sku) => sku.spuId))
        await this.savePictures(sql, changes, field, spuId, after[field]);
    }

    const withLogos = skus.filter(({ row, after }) => row.brandLogo && after.brand);
    for (const { row, after } of uniqBy(withLogos, (sku) => sku.after.brand))
      await this.saveLogo(sql, changes, names.brandId(after.brand) ?? 0, row.brandLogo ?? '');
  }

  savePictures(
    sql: Sql,
    changes: ChangeSet,
    field: keyof typeof PICTURE_TABLES,
    spuId: number,
    urls: readonly string[],
  ): Promise<void> {
    changes.addRow(PICTURE_TABLES[field], { spu_id: spuId });
    return this.pictures.replace(
      sql,
      PICTURE_TABLES[field],
      spuId,
      urls.map((imgUrl) => ({ imgUrl })),
    );
  }

  async saveLogo(sql: Sql, changes: ChangeSet, brandId: number, url: string): Promise<void> {
    if (await this.brands.setLogo(sql, brandId, url)) changes.add('brand', brandId);
  }
}

/** A SKU that has just joined its SPU has not been compared with that SPU, so all of its fields count as new. */
function isNewForSpu({ before, after, spuId }: WrittenSku, field: keyof SkuState): boolean {
  return before?.spuId !== spuId || !isEqual(before[field], after[field]);
}
