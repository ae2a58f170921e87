import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** A word or a product whose entry in the dictionary has changed, and whose goods may still need to be reindexed. */
@Entity('dictionary_change')
export class DictionaryChangeEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  /** A custom word or an ignored name. A change has either this or `spuId`. */
  @Column('varchar', { length: 50, nullable: true })
  word!: string | null;

  /** A product whose type was corrected, or is no longer. */
  @Column('bigint', { nullable: true })
  spuId!: number | null;

  /** The affected goods that were analysed with an older dictionary than this must be reindexed. */
  @Column('bigint')
  version!: number;

  /** When the indexer first found no such goods left. */
  @Column('datetime', { name: 'swept_at', precision: 3, nullable: true })
  appliedAt!: Date | null;
}
