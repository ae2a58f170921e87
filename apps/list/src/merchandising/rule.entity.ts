import type { Rule } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** Pins, hides or boosts goods for one query. */
@Entity('query_rule')
export class RuleEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  /** The query's `normalisedDigest`, which is unique. */
  @Column('char', { name: 'folded', length: 32 })
  digest!: string;

  @Column('varchar', { length: 200 })
  query!: string;

  @Column('simple-json')
  actions!: Omit<Rule, 'id' | 'query'>;
}
