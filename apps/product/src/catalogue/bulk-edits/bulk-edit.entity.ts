import type { BulkEdit, BulkField } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One change to many SKUs. Its items hold the value that each SKU gets. */
@Entity('bulk_edit')
export class BulkEditEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  /** While it is `planning`, its items are incomplete and no route shows it. */
  @Column('enum', { enum: ['planning', 'preview', 'running', 'done', 'stopped'] })
  state!: BulkEdit['state'] | 'planning';

  @Column('varchar', { length: 20 })
  field!: BulkField;

  @Column('double', { nullable: true })
  pricePercent!: number | null;

  @Column('int')
  unchanged!: number;

  @Column('int')
  largePriceChanges!: number;

  @Column('int')
  withdrawals!: number;

  @Column('varchar', { length: 120, nullable: true })
  actor!: string | null;

  @Column('timestamp', { precision: 3 })
  createTime!: Date;

  @Column('timestamp', { precision: 3, nullable: true })
  startTime!: Date | null;
}
