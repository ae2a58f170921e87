import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Topic } from '../identity/topic';

/** A query or a category page that has interactions. */
@Entity('topic')
export class TopicEntity {
  @PrimaryColumn('char', { length: 32 })
  topic!: Topic;

  /** How many times one of its interactions has been written or deleted. */
  @Column('bigint')
  changes!: number;

  /** Whether it has changed since it was last learned. */
  @Column('boolean')
  isPending!: boolean;

  /** Earlier interactions are not learned from. It is in milliseconds. */
  @Column('bigint')
  resetAt!: number;

  /** Of the last change. */
  @Column('date')
  day!: string;
}
