import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** The cells of one exported row that an import has applied. */
@Entity('applied_edit')
export class AppliedEditEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('bigint')
  runId!: number;

  /** Identifies the row's export stamp. */
  @Column('varchar', { length: 64 })
  stampKey!: string;

  @Column('varchar', { length: 255 })
  source!: string;

  @Column('varchar', { length: 120 })
  actor!: string;

  /** JSON: the digest of each applied cell, by its column. */
  @Column('mediumtext')
  digests!: string;

  @Column('timestamp', { precision: 3 })
  updateTime!: Date;
}
