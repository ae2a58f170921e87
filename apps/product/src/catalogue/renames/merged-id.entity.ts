import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The id of a row that was merged into another, and the id of that other row. */
@Entity('merged_id')
export class MergedIdEntity {
  @PrimaryColumn('varchar', { length: 64 })
  tableName!: string;

  @PrimaryColumn('bigint')
  id!: number;

  @Column('bigint')
  targetId!: number;
}
