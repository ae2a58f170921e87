import type { Sku, SkuId } from '@huojia/model';
import { Database } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';
import { JOIN_SALE_ATTR } from '../spus/spus.repository';

type Lists = 'skuImageList' | 'skuAttrValueList' | 'skuSaleAttrValueList';
type SkuRow = Omit<Sku, Lists | 'price'> & { price: string };

@Injectable()
export class SkuReadsRepository {
  constructor(private readonly database: Database) {}

  async byId(skuId: SkuId): Promise<Sku | null> {
    const sku = await this.database.first<SkuRow>(
      `SELECT id, spu_id AS spuId, price, sku_name AS skuName, sku_desc AS skuDesc, weight, tm_id AS tmId,
         category3_id AS category3Id, sku_default_img AS skuDefaultImg, is_sale AS isSale, sku_code AS skuCode,
         stock, sale_count AS saleCount, comment_count AS commentCount
       FROM sku_info WHERE id = ?`,
      [skuId],
    );
    if (!sku) return null;
    const [skuImageList, skuAttrValueList, skuSaleAttrValueList] = await Promise.all([
      this.database.rows<Sku['skuImageList'][number]>(
        `SELECT id, img_name AS imgName, img_url AS imgUrl, spu_img_id AS spuImgId,
           IF(is_default, '1', '0') AS isDefault
         FROM sku_image WHERE sku_id = ? ORDER BY id`,
        [skuId],
      ),
      this.database.rows<Sku['skuAttrValueList'][number]>(
        `SELECT s.attr_id AS attrId, v.id AS valueId, v.value_name AS valueName
         FROM sku_attr_value s JOIN base_attr_value v ON v.id = s.value_id
         WHERE s.sku_id = ? ORDER BY s.attr_id`,
        [skuId],
      ),
      this.database.rows<Sku['skuSaleAttrValueList'][number]>(
        `SELECT a.id AS saleAttrId, v.id AS saleAttrValueId, v.sale_attr_value_name AS saleAttrValueName
         FROM sku_sale_attr_value s JOIN spu_sale_attr_value v ON v.id = s.sale_attr_value_id ${JOIN_SALE_ATTR}
         WHERE s.sku_id = ? ORDER BY a.id`,
        [skuId],
      ),
    ]);
    return {
      ...sku,
      price: Number(sku.price),
      weight: sku.weight && String(Number(sku.weight)),
      skuImageList,
      skuAttrValueList,
      skuSaleAttrValueList,
    };
  }

  async price(skuId: SkuId): Promise<number | null> {
    const sku = await this.database.first<{ price: string }>('SELECT price FROM sku_info WHERE id = ?', [
      skuId,
    ]);
    return sku ? Number(sku.price) : null;
  }
}
