import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { SpuPicturesRepository } from '../../catalogue/spus/spu-pictures.repository';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { NameResolver } from '../../transfer/import/saving/name-resolver';
import type { PlannedVariant } from './plan-save';
import { ProductsRepository } from './products.repository';
import type { VariantChanges } from './variant-changes';

export type ChangedVariant = PlannedVariant & VariantChanges & { id: SkuId };

/** Saves the pictures and specifications of a product's SKUs. */
@Injectable()
export class VariantDetailsSaver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly products: ProductsRepository,
    private readonly spuPictures: SpuPicturesRepository,
    private readonly resolver: NameResolver,
  ) {}

  async savePictures(sql: Sql, spuId: number, variants: readonly ChangedVariant[]): Promise<void> {
    const changed = variants.filter(({ pictures }) => pictures);
    const gallery = await this.spuPictures.findBySpu('spu_image', spuId, sql);
    const inGallery = new Map(gallery.map((picture) => [picture.imgUrl, picture]));
    await this.rows.deleteWhereIn(sql, 'sku_image', 'sku_id', idsOf(changed));
    await this.products.insertChildRows(
      sql,
      'sku_image',
      changed.flatMap(({ id, stored, pictures = [] }) =>
        pictures.map((url, index) => ({
          sku_id: id,
          img_name:
            (stored?.sku.skuImageList.find(({ imgUrl }) => imgUrl === url) ?? inGallery.get(url))?.imgName ??
            null,
          img_url: url,
          spu_img_id: inGallery.get(url)?.id ?? null,
          is_default: index === 0,
        })),
      ),
    );
  }

  /** Names are resolved as in an import, which creates the attributes and values that are new. */
  async saveSpecifications(
    sql: Sql,
    category3Id: number,
    variants: readonly ChangedVariant[],
  ): Promise<void> {
    await this.rows.deleteWhereIn(
      sql,
      'sku_attr_value',
      'id',
      variants.flatMap(({ droppedLinkIds }) => droppedLinkIds),
    );
    const categoryIds = await this.products.findCategoryPath(sql, category3Id);
    const added = variants.flatMap(({ id, addedSpecifications }) =>
      addedSpecifications.map((specification) => ({ ...specification, categoryIds, skuId: id })),
    );
    const columnsOf = await this.resolver.resolveValues(sql, added);
    await this.products.insertChildRows(
      sql,
      'sku_attr_value',
      added.map((value) => ({ sku_id: value.skuId, ...columnsOf(value) })),
    );
  }
}
