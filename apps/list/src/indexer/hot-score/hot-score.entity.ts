import type { SkuId } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How often a SKU's page has been viewed. */
@Entity('hot_score')
export class HotScoreEntity {
  @PrimaryColumn('bigint')
  skuId!: SkuId;

  @Column('bigint')
  score!: number;

  /** When the view counts in Redis last started from zero, in microseconds. They do so whenever Redis loses them. */
  @Column('bigint')
  epoch!: number;

  /** The count in Redis, within that epoch, that `score` already includes. */
  @Column('bigint')
  counted!: number;

  @Column('bigint')
  indexedScore!: number;

  /** When an instance last claimed the score for indexing. */
  @Column('datetime', { precision: 3 })
  indexedAt!: Date;

  /** A generated column, which is true while `score` differs from `indexedScore`. */
  @Column({ type: 'boolean', nullable: true, insert: false, update: false })
  behind!: boolean;
}
