import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An order that the SKUs' `saleCount` includes. It is kept for ever, since a shop may load its history again. */
@Entity('counted_order')
export class CountedOrderEntity {
  @PrimaryColumn('varchar', { length: 100 })
  orderId!: string;

  /** Tells a transaction which of its orders it has inserted itself. */
  @Column('char', { length: 36 })
  batchId!: string;
}
