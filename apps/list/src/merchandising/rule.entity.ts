import type { Rule } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A merchandising rule. */
@Entity('query_rule')
export class RuleEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  /** A digest of its condition and its period, which is unique. */
  @Column('char', { name: 'folded', length: 32 })
  digest!: string;

  @Column('varchar', { length: 200, nullable: true })
  query!: string | null;

  @Column('simple-json', { name: 'actions' })
  content!: Omit<Rule, 'id' | 'query'>;
}
