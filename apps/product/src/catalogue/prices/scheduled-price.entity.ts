import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One SKU's price in one schedule. */
@Entity('scheduled_price')
export class ScheduledPriceEntity {
  @PrimaryColumn('bigint')
  scheduleId!: number;

  @PrimaryColumn('bigint')
  skuId!: number;

  @Column('decimal', { precision: 12, scale: 2 })
  price!: string;
}
