import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Topic } from '../../events/identity/topic';
import { LARGE_JSON } from '../../merchandising/json-column';
import type { LearnedProduct } from '../model/learn-factors';

/** The products that learning has moved, for one query or category page. */
@Entity('learned_ranking')
export class LearnedRankingEntity {
  @PrimaryColumn('char', { length: 32 })
  topic!: Topic;

  /** Of the products' factors. An instance loads the row again only when this changes. */
  @Column('char', { length: 32 })
  digest!: string;

  /** All of the topic's clicks, which decide which rankings are kept in memory. */
  @Column('bigint')
  clicks!: number;

  /** In milliseconds. */
  @Column('bigint')
  learnedAt!: number;

  @Column(LARGE_JSON)
  products!: LearnedProduct[];
}
