import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** An attribute by which shoppers pick among one SPU's SKUs. */
@Entity('spu_sale_attr')
export class SaleAttributeEntity extends TimestampedEntity {
  @Column('bigint')
  spuId!: number;

  @Column('bigint')
  baseSaleAttrId!: number;

  @Column('varchar', { length: 100 })
  saleAttrName!: string;

  /** 1 if an import derived it from the SKUs' attributes. Later imports then keep it up to date. */
  @Column('tinyint')
  isDerived!: number;
}
