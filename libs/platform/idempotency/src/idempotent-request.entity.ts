import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What a request with an `Idempotency-Key` has done. */
@Entity('idempotent_request')
export class IdempotentRequestEntity {
  @PrimaryColumn('char', { length: 64 })
  keyHash!: string;

  @Column('char', { length: 64 })
  requestHash!: string;

  /** JSON. It is null until the request has saved something. */
  @Column('mediumtext', { nullable: true })
  result!: string | null;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
