import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One import, however many requests it takes. */
@Entity('import_run')
export class ImportRunEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  /** The name of the file or database. */
  @Column('varchar', { length: 255 })
  source!: string;

  @Column('varchar', { length: 120 })
  actor!: string;

  @Column('enum', { enum: ['running', 'finished', 'undoing'] })
  state!: 'running' | 'finished' | 'undoing';

  /** Null until the import changes something. */
  @Column('bigint', { nullable: true })
  lastEntryId!: number | null;

  @Column('timestamp', { precision: 3 })
  updateTime!: Date;
}
