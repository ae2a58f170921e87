import { Column, Entity, PrimaryColumn } from 'typeorm';

/**
 * The units of a SKU that one flash sale holds. The row is kept after the sale ends or the SKU is deleted, so that a
 * late or repeated request is not counted twice.
 */
@Entity('sku_allotment')
export class AllotmentEntity {
  @PrimaryColumn('bigint')
  saleId!: number;

  @PrimaryColumn('bigint')
  skuId!: number;

  /** Equal to `skuId` until the sale is over, and then null. Its foreign key stops the SKU from being deleted. */
  @Column('bigint', { nullable: true })
  heldSkuId!: number | null;

  @Column('int')
  units!: number;

  /** How many of the units were taken from the SKU's stock. */
  @Column('int')
  taken!: number;

  /** The paid orders that have been added to the SKU's sale count. */
  @Column('int')
  sold!: number;

  /** For optimistic locking: a settlement that names an older version is rejected. */
  @Column('bigint')
  version!: number;
}
