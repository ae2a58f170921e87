import type { Comparison } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The one row of learning's settings and progress. Times are in milliseconds. */
@Entity('learning_state')
export class LearningStateEntity {
  @PrimaryColumn('tinyint')
  id!: number;

  /** Rises with each change that searches must load. */
  @Column('bigint')
  version!: number;

  @Column('boolean')
  isEnabled!: boolean;

  @Column('int')
  controlPercent!: number;

  /** Earlier interactions are not learned from. */
  @Column('bigint')
  resetAt!: number;

  @Column('bigint', { nullable: true })
  learnedAt!: number | null;

  /** The start of the current comparison, which also identifies it. */
  @Column('bigint')
  comparedSince!: number;

  @Column('simple-json', { nullable: true })
  comparison!: Comparison | null;
}
