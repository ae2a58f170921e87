import type { GmallTable } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The ids of one table that are reserved for the rows of an imported gmall database. */
@Entity('gmall_range')
export class IdRangeEntity {
  @PrimaryColumn('varchar', { length: 64 })
  tableName!: GmallTable;

  @Column('bigint')
  lowest!: number;

  @Column('bigint')
  highest!: number;
}
