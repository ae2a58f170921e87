import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A journal entry, or one part of a large one. The counts are of SKUs. */
@Entity('import_journal')
export class JournalPartEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('bigint')
  runId!: number;

  /** Set on the later parts of an entry that is too large for one row. */
  @Column('bigint', { nullable: true })
  firstPartId!: number | null;

  @Column('int')
  created!: number;

  @Column('int')
  updated!: number;

  @Column('int')
  deleted!: number;

  /** A slice of the `JournalEntry` as gzipped JSON. */
  @Column('mediumblob')
  content!: Buffer;
}
