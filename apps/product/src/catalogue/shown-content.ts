/** A SKU shows its product's description and pictures unless it has its own. Every read for shoppers uses these. */
import type { Sku, SpuPicture } from '@huojia/contracts';

const firstPicture = (table: string, condition: string): string =>
  `(SELECT img_url FROM ${table} WHERE id = (SELECT MIN(id) FROM ${table} WHERE ${condition}))`;

/** The main picture that shoppers see for `sku_info k`. */
export const SHOWN_PICTURE = `COALESCE(k.sku_default_img, ${firstPicture('sku_image', 'sku_id = k.id')},
  ${firstPicture('spu_image', 'spu_id = k.spu_id')})`;

/** The description that shoppers see for `sku_info k`. */
export const SHOWN_DESCRIPTION =
  "COALESCE(NULLIF(k.sku_desc, ''), (SELECT description FROM spu_info WHERE id = k.spu_id))";

export const hasOwnPictures = ({ skuDefaultImg, skuImageList }: Sku): boolean =>
  skuDefaultImg !== null || skuImageList.length > 0;

export function withProductPictures(sku: Sku, pictures: readonly SpuPicture[]): Sku {
  return {
    ...sku,
    skuDefaultImg: pictures[0]?.imgUrl ?? null,
    skuImageList: pictures.map((picture, index) => ({
      ...picture,
      spuImgId: picture.id,
      isDefault: index === 0 ? '1' : '0',
    })),
  };
}
