import type { SkuId } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The single row through which all instances of list agree on versions and on the indices to write. */
@Entity('index_state')
export class IndexStateEntity {
  @PrimaryColumn('tinyint')
  id!: number;

  /** The last external version that was taken. */
  @Column('bigint', { name: 'ticket' })
  version!: number;

  @Column('bigint')
  dictionaryVersion!: number;

  /** Grows with every change to the words, the synonyms or the rules. */
  @Column('bigint', { name: 'controls_version' })
  merchandisingVersion!: number;

  /** The last index that was built completely. */
  @Column('varchar', { length: 200, nullable: true })
  liveIndex!: string | null;

  /** The index that is being built. Every write goes to it too. */
  @Column('varchar', { length: 200, nullable: true })
  nextIndex!: string | null;

  /** The rebuild has written all SKUs up to this id to `nextIndex`. */
  @Column('bigint')
  filledUpTo!: SkuId;

  /** The last checkpoint that was about to be written to the index. */
  @Column('bigint')
  checkpointBegun!: number;

  /** The last checkpoint that is known to be in `checkpointIndex`. */
  @Column('bigint')
  checkpointSaved!: number;

  /** The last external version that had been taken when the saved checkpoint was begun. */
  @Column('bigint')
  checkpointVersion!: number;

  @Column('varchar', { length: 200, nullable: true })
  checkpointIndex!: string | null;

  /**
   * The model that goods are being embedded with. Once there is one, writes queue their SKUs even while semantic search
   * is off, so that turning it on again embeds only what has changed.
   */
  @Column('char', { length: 32, nullable: true })
  embeddingModel!: string | null;

  /** Why embedding has stopped, until it works again. */
  @Column('text', { nullable: true })
  embeddingError!: string | null;
}
