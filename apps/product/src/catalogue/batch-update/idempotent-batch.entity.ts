import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What a batch with an `Idempotency-Key` has done so far. */
@Entity('idempotent_batch')
export class IdempotentBatchEntity {
  /** The SHA-256 of the caller and the key. */
  @PrimaryColumn('char', { length: 64 })
  keyHash!: string;

  @Column('char', { length: 64 })
  requestHash!: string;

  /** JSON: an `ItemResult` for each item that is done. */
  @Column('mediumtext')
  results!: string;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
