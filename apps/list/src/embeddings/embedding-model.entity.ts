import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A model that the goods have been embedded with, or are being embedded with. */
@Entity('embedding_model')
export class EmbeddingModelEntity {
  /** The id of its embedder. */
  @PrimaryColumn('char', { length: 32 })
  id!: string;

  /** A `ModelChoice` as JSON. Searches go on with this model while the settings already name the next one. */
  @Column('text')
  choice!: string;

  /** For a local model, the name of its folder in the cache. */
  @Column('char', { length: 32, nullable: true })
  digest!: string | null;

  /** The vectors that similarities are calibrated against, as JSON: for each language, a list of them in base64. */
  @Column('mediumtext')
  samples!: string;

  /** Whether every SKU has been queued since embedding last turned to this model. */
  @Column('boolean')
  isQueued!: boolean;

  @Column('boolean')
  isInService!: boolean;

  /** The highest version among its SKUs' rows. */
  @Column('bigint')
  version!: number;
}
