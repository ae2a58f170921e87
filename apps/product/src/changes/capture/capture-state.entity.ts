import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** The one row that holds the lease and the checkpoint of change capture. */
@Entity('capture_state')
export class CaptureStateEntity extends TimestampedEntity {
  /** The instance that holds the lease. */
  @Column('char', { length: 36, nullable: true })
  leader!: string | null;

  /** The time of the leader's last heartbeat, in microseconds. */
  @Column('bigint')
  beat!: number;

  /** JSON, in the format of the capture method that wrote it. */
  @Column('text', { nullable: true })
  position!: string | null;

  /** Every change committed before this time, in microseconds, has been captured. */
  @Column('bigint', { nullable: true })
  capturedUpTo!: number | null;
}
