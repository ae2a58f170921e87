import type { Sku, SpuPicture, SpuSaleAttr } from '@huojia/contracts';
import type { SpuEntity } from '../../catalogue/spus/spu.entity';
import type { StoredAttribute } from '../../transfer/goods/goods.repository';

export interface SkuWithAttributes extends Sku {
  attributes: StoredAttribute[];
}

/** A product as it is stored. */
export interface ProductRows {
  spu: SpuEntity;
  images: SpuPicture[];
  posters: SpuPicture[];
  saleAttributes: SpuSaleAttr[];
  /** The oldest first. */
  skus: SkuWithAttributes[];
}

export const urlsOf = (pictures: readonly SpuPicture[]): string[] => [
  ...new Set(pictures.map(({ imgUrl }) => imgUrl)),
];
