import type { Cents } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn, type ValueTransformer } from 'typeorm';
import { centsTransformer } from '../sales/cents-transformer';

export const MAX_ADDRESS_LENGTH = 45;

/** A queued order has no row yet. */
const STORED_STATES = ['placed', 'paid', 'cancelled', 'failed'] as const;

const utf8Transformer: ValueTransformer = {
  from: (bytes: Buffer): string => bytes.toString(),
  to: (text: string): string => text,
};

/** An order for one unit of a flash sale. */
@Entity('sale_order')
export class OrderEntity {
  /** Used only to sort the orders. The API identifies an order by `orderId`. */
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('varchar', { length: 80 })
  orderId!: string;

  @Column('bigint')
  saleId!: number;

  /** The column is binary, because a text column would treat "a" and "a " as equal. */
  @Column({ type: 'varbinary', length: 256, transformer: utf8Transformer })
  shopperId!: string;

  /** The IP address that the order came from. An order from an earlier release has none. */
  @Column('varchar', { length: MAX_ADDRESS_LENGTH, nullable: true })
  address!: string | null;

  @Column('decimal', { precision: 12, scale: 2, transformer: centsTransformer })
  price!: Cents;

  @Column('enum', { enum: STORED_STATES })
  state!: (typeof STORED_STATES)[number];

  /**
   * A generated column, which is 1 while the order is placed or paid. A unique key that includes it allows a shopper
   * one live order per sale.
   */
  @Column({ type: 'tinyint', nullable: true, insert: false, update: false })
  isLive!: 1 | null;

  @Column('datetime', { precision: 3 })
  payBy!: Date;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
