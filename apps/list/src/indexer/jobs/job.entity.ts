import type { Job } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** An audit or a rebuild. */
@Entity('job')
export class JobEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('varchar', { length: 20 })
  kind!: Job['kind'];

  @Column('boolean')
  repair!: boolean;

  @Column('varchar', { length: 20 })
  reason!: Job['reason'];

  @Column('varchar', { length: 20 })
  state!: Job['state'];

  @Column('varchar', { length: 20, nullable: true })
  step!: Job['step'];

  @Column('bigint')
  done!: number;

  @Column('bigint')
  total!: number;

  /** An `AuditOutcome` as JSON. */
  @Column('mediumtext', { nullable: true })
  outcome!: string | null;

  /** In English. */
  @Column('text', { nullable: true })
  error!: string | null;

  /** The error as a `Problem` in JSON. */
  @Column('text', { nullable: true })
  problem!: string | null;

  /** The id of the instance that holds the lease. */
  @Column('char', { length: 36, nullable: true })
  runner!: string | null;

  @Column('datetime', { precision: 3, nullable: true })
  leaseUntil!: Date | null;

  @Column('timestamp', { precision: 3 })
  createTime!: Date;

  @Column('timestamp', { precision: 3, nullable: true })
  finishTime!: Date | null;
}
