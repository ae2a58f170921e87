import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What one of gmall's rows held at the last import. It is the common ancestor in the next import's three-way merge. */
@Entity('gmall_baseline')
export class BaselineEntity {
  @PrimaryColumn('varchar', { length: 64 })
  tableName!: string;

  @PrimaryColumn('bigint')
  id!: number;

  /** JSON: the text of each field, or its digest if it is long. */
  @Column('mediumtext')
  digests!: string;
}
