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

  /** Its place among its attribute's values, once staff have reordered them. Those without one follow, in order of id. */
  @Column('int', { nullable: true })
  position!: number | null;
}
