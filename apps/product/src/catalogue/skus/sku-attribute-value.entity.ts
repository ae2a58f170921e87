import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A SKU's value of one filterable attribute. */
@Entity('sku_attr_value')
export class SkuAttributeValueEntity extends TimestampedEntity {
  @Column('bigint')
  skuId!: number;

  @Column('bigint')
  attrId!: number;

  @Column('bigint')
  valueId!: number;
}
