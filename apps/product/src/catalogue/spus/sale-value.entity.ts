import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** One value of an SPU's sale attribute, such as red. */
@Entity('spu_sale_attr_value')
export class SaleValueEntity extends TimestampedEntity {
  @Column('bigint')
  spuId!: number;

  @Column('bigint')
  baseSaleAttrId!: number;

  @Column('varchar', { length: 255 })
  saleAttrValueName!: string;
}
