import type { Product } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { SkuReadsRepository } from '../../catalogue/skus/sku-reads.repository';
import { SaleAttributesRepository } from '../../catalogue/spus/sale-attributes.repository';
import { SpuPicturesRepository } from '../../catalogue/spus/spu-pictures.repository';
import { SpusRepository } from '../../catalogue/spus/spus.repository';
import { GoodsRepository } from '../../transfer/goods/goods.repository';
import type { ProductRows } from './product-rows';
import { toProduct } from './to-product';

export interface LoadedProduct {
  rows: ProductRows;
  product: Product;
}

@Injectable()
export class ProductReader {
  constructor(
    private readonly spus: SpusRepository,
    private readonly pictures: SpuPicturesRepository,
    private readonly saleAttributes: SaleAttributesRepository,
    private readonly skus: SkuReadsRepository,
    private readonly goods: GoodsRepository,
  ) {}

  async read(sql: Sql, id: number): Promise<LoadedProduct | undefined> {
    const spu = await this.spus.findById(id, sql);
    if (!spu) return undefined;
    const skuIds = await this.skus.findIdsBySpu(id, sql);
    const skus = await this.skus.findByIds(skuIds, 'stored', sql);
    const attributes = groupBy(await this.goods.findAttributes(sql, skuIds), ({ skuId }) => skuId);
    const rows = {
      spu,
      images: await this.pictures.findBySpu('spu_image', id, sql),
      posters: await this.pictures.findBySpu('spu_poster', id, sql),
      saleAttributes: await this.saleAttributes.findWithValues(id, undefined, sql),
      skus: skus.reverse().map((sku) => ({ ...sku, attributes: attributes[sku.id] ?? [] })),
    };
    return { rows, product: toProduct(rows) };
  }
}
