import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A SKU's choice among the values of one of its SPU's sale attributes. */
@Entity('sku_sale_attr_value')
export class SkuSaleValueEntity extends TimestampedEntity {
  @Column('bigint')
  skuId!: number;

  @Column('bigint')
  spuId!: number;

  @Column('bigint')
  saleAttrValueId!: number;
}
