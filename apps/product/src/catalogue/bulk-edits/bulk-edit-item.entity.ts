import type { BulkEditItem } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What a bulk edit does to one SKU. Its outcome commits with the SKU's change, so it is applied at most once. */
@Entity('bulk_edit_item')
export class BulkEditItemEntity {
  @PrimaryColumn('bigint')
  editId!: number;

  @PrimaryColumn('bigint')
  skuId!: number;

  /** JSON. */
  @Column('mediumtext')
  oldValue!: string;

  /** JSON. */
  @Column('mediumtext')
  newValue!: string;

  @Column('enum', { enum: ['pending', 'updated', 'skipped'] })
  outcome!: BulkEditItem['outcome'];

  @Column('enum', { enum: ['largePriceChange', 'withdrawal'], nullable: true })
  warning!: BulkEditItem['warning'];

  /** Why it is skipped, as JSON. */
  @Column('text', { nullable: true })
  problem!: string | null;
}
