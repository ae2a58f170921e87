import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** One of a SKU's values of a filterable attribute. */
@Entity('sku_attr_value')
export class SkuAttributeValueEntity extends TimestampedEntity {
  @Column('bigint')
  skuId!: number;

  @Column('bigint')
  attrId!: number;

  @Column('bigint')
  valueId!: number;
}
