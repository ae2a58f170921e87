import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A query that found goods as it was typed, and so is a candidate for suggestions. */
@Entity('learned_query')
export class LearnedQueryEntity {
  /** The query's `normalisedDigest`. */
  @PrimaryColumn('char', { name: 'folded', length: 32 })
  digest!: string;

  @Column('varchar', { length: 200 })
  query!: string;

  /** How often it was searched for. Each network address counts at most once a day. */
  @Column('bigint')
  searches!: number;

  /** A keyed hash of the first address that searched for it. */
  @Column('char', { length: 12 })
  firstSearcher!: string;

  @Column('char', { length: 12, nullable: true })
  secondSearcher!: string | null;

  /** Whether a third address has searched for it. Only then may it be suggested. */
  @Column('boolean')
  isShared!: boolean;

  @Column('timestamp')
  updateTime!: Date;
}
