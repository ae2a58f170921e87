import type { SkuId } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How often a SKU's page has been viewed, with older views counting less. */
@Entity('hot_score')
export class HotScoreEntity {
  @PrimaryColumn('bigint')
  skuId!: SkuId;

  @Column('bigint')
  score!: number;

  /** When the score last faded, or else when the row was created. */
  @Column('datetime', { precision: 3 })
  fadedAt!: Date;

  /** The score before a fade that has not been indexed yet, and otherwise 0. */
  @Column('bigint')
  fadedFrom!: number;

  /** What the last fade rounded off. Without it, a small score would be rounded back up for ever. */
  @Column('double')
  remainder!: number;

  /** When the view counts in Redis last started from zero, in microseconds. They do so whenever Redis loses them. */
  @Column('bigint')
  epoch!: number;

  /** The count in Redis, within that epoch, that `score` already includes. */
  @Column('bigint')
  counted!: number;

  /** The lowest score that the index may hold. */
  @Column('bigint')
  indexedScore!: number;

  /** When an instance last claimed the score for indexing. */
  @Column('datetime', { precision: 3 })
  indexedAt!: Date;

  /** A generated column, which is true while the index may hold another score than `score`. */
  @Column({ type: 'boolean', nullable: true, insert: false, update: false })
  behind!: boolean;
}
