import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A word that was added to the dictionary or removed from it, and whose goods may still need to be reindexed. */
@Entity('dictionary_change')
export class DictionaryChangeEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('varchar', { length: 50 })
  word!: string;

  /** Goods that contain the word and were analysed with an older dictionary than this must be reindexed. */
  @Column('bigint')
  version!: number;

  /** When the indexer first found no such goods left. */
  @Column('datetime', { name: 'swept_at', precision: 3, nullable: true })
  appliedAt!: Date | null;
}
