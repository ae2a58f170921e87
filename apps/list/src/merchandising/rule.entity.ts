import type { Rule } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { LARGE_JSON } from './json-column';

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

  @Column({ ...LARGE_JSON, name: 'actions' })
  content!: Omit<Rule, 'id' | 'query'>;
}
