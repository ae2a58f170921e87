import type { SkuId } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A SKU's vector. It is kept outside the search index, so that a rebuild needs no model and the audit no vectors. */
@Entity('sku_embedding')
export class SkuEmbeddingEntity {
  @PrimaryColumn('char', { length: 32 })
  modelId!: string;

  @PrimaryColumn('bigint')
  skuId!: SkuId;

  @Column('bigint')
  spuId!: number;

  /** SKUs with the same text share one run of the model. */
  @Column('char', { length: 32 })
  textHash!: string;

  /** An off-sale SKU keeps its vector for when it comes back. */
  @Column('boolean')
  isOnSale!: boolean;

  /** A signed byte for each dimension. It is empty if an embeddings server refused the text. */
  @Column('varbinary', { length: 4096 })
  embedding!: Buffer;

  /** Grows in the order of commits, so that a reader can ask for the rows after the last one that it has seen. */
  @Column('bigint')
  version!: number;
}
