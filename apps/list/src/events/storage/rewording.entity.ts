import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Topic } from '../identity/topic';

export class TopicPair {
  @PrimaryColumn('char', { length: 32 })
  fromTopic!: Topic;

  @PrimaryColumn('char', { length: 32 })
  toTopic!: Topic;
}

/** A visitor searched for one query without a click, and then clicked after searching for another. */
@Entity('rewording')
export class RewordingEntity extends TopicPair {
  /** As in `InteractionEntity`. */
  @PrimaryColumn('bigint')
  source!: number;

  @Column('bigint')
  visitor!: number;

  @Column('date')
  day!: string;

  @Column('varchar', { length: 50 })
  query!: string;

  @Column('varchar', { length: 50 })
  rewordedAs!: string;
}

/** A suggested synonym that staff have accepted or dismissed. */
@Entity('reviewed_rewording')
export class ReviewedRewordingEntity extends TopicPair {}
