import type { Cents } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Topic } from '../identity/topic';

/** What one visitor did with one product, after one day's searches for one topic. The key makes events idempotent. */
@Entity('interaction')
export class InteractionEntity {
  @PrimaryColumn('char', { length: 32 })
  topic!: Topic;

  /** Of the search. */
  @PrimaryColumn('date')
  day!: string;

  @PrimaryColumn('bigint')
  visitor!: number;

  @PrimaryColumn('bigint')
  spuId!: number;

  /** The digest of the address that sent it, or the visitor's if staff or a key did. Learning counts each source once. */
  @Column('bigint')
  source!: number;

  /** Of its first event, in milliseconds. */
  @Column('bigint')
  time!: number;

  @Column('bigint')
  pageId!: number;

  /** Among the page's goods. */
  @Column('int')
  hitIndex!: number;

  @Column('boolean')
  isClicked!: boolean;

  @Column('boolean')
  isConverted!: boolean;

  /** The revenue by a purchase event. It counts only until an order is reported, which tells of the same purchase. */
  @Column('bigint')
  eventCents!: Cents;

  @Column('bigint')
  orderCents!: Cents;
}

/** The same as a plain object. */
export type Interaction = Pick<InteractionEntity, keyof InteractionEntity>;
