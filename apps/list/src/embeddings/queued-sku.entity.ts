import type { SkuId } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A SKU whose text or shelf state may have changed since it was embedded. */
@Entity('embedding_queue')
export class QueuedSkuEntity {
  @PrimaryColumn('bigint')
  skuId!: SkuId;

  /** The external version of the write that queued it, or 0 if it was queued for a new model. */
  @Column('bigint')
  version!: number;
}
