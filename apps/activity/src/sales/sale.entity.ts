import type { Cents, SkuId } from '@huojia/contracts';
import { AfterLoad, Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { centsTransformer } from './cents-transformer';

/** A flash sale of one SKU. After its end time it is first closed, and later settled. */
@Entity('sale')
export class SaleEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('bigint')
  skuId!: SkuId;

  /** The name, image and usual price are copied from the SKU until the sale closes. */
  @Column('varchar', { length: 255 })
  skuName!: string;

  @Column('varchar', { length: 2000, nullable: true })
  image!: string | null;

  @Column('decimal', { precision: 12, scale: 2, transformer: centsTransformer })
  usualPrice!: Cents;

  @Column('decimal', { precision: 12, scale: 2, transformer: centsTransformer })
  price!: Cents;

  /** The number of units that the sale began with. */
  @Column('int')
  stock!: number;

  /** The number of units that no placed or paid order holds. */
  @Column('int')
  remaining!: number;

  @Column('datetime', { precision: 3 })
  startTime!: Date;

  @Column('datetime', { precision: 3 })
  endTime!: Date;

  /** Whether each attempt to buy must solve a captcha. */
  @Column({ type: Boolean })
  captcha!: boolean;

  /** How long a placed order waits for its payment. */
  @Column('double')
  paySeconds!: number;

  /** Staff ended the sale early. */
  @Column({ type: Boolean })
  isStopped!: boolean;

  /** The SKU is off the shelf, so nothing is sold until it is back. */
  @Column({ type: Boolean })
  isWithdrawn!: boolean;

  /** The sale has ended and will place no more orders, so its unsold units can return to the SKU's stock. */
  @Column({ type: Boolean })
  isClosed!: boolean;

  /** The sale's state in Redis has been deleted, and any order that was still queued has failed. */
  @Column({ type: Boolean })
  isSettled!: boolean;

  /** The product service has the sale's final figures. */
  @Column({ type: Boolean })
  isReconciled!: boolean;

  /** The number of paid orders. */
  @Column('int')
  paid!: number;

  /**
   * The number of orders that were paid before the upgrade that introduced allotments. The shop may have added them to
   * `saleCount` itself.
   */
  @Column('int')
  paidBeforeUpgrade!: number;

  /**
   * A fencing token, which is raised each time the sale's state in Redis is built or must be replaced. Only
   * reservations of the current epoch can become orders.
   */
  @Column('int')
  epoch!: number;

  /** For optimistic locking. It is raised by every change to the sale's terms, and to which orders are live. */
  @Column('bigint')
  version!: number;

  /** During an upgrade, an instance of the first release may settle a sale without setting `is_closed`. */
  @AfterLoad()
  protected treatSettledAsClosed(): void {
    this.isClosed ||= this.isSettled;
  }
}
