import type { SkuId } from '@huojia/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** During a rolling upgrade, a changed SKU that an instance of the older release could not write to the newer index. */
@Entity('index_handover')
export class HandoverEntity {
  @PrimaryColumn('bigint')
  skuId!: SkuId;

  /** The external version of the write that handed it over. */
  @Column('bigint')
  version!: number;
}
