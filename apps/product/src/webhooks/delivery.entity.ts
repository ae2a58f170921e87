import { DELIVERY_STATES, type DeliveryState, type Lane } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One event for one webhook. The table is both the queue and the log. */
@Entity('webhook_delivery')
export class DeliveryEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('bigint')
  webhookId!: number;

  @Column('varchar', { length: 64 })
  messageId!: string;

  @Column('varchar', { length: 32 })
  type!: string;

  @Column('text')
  payload!: string;

  /** Orders and single edits are sent before the events of an import. */
  @Column('enum', { enum: ['edit', 'bulk'] })
  lane!: Lane;

  @Column('enum', { enum: DELIVERY_STATES })
  state!: DeliveryState;

  @Column('int')
  attempts!: number;

  /** When it is next attempted. During an attempt, this is the end of the sender's lease. */
  @Column('datetime', { precision: 3 })
  dueTime!: Date;

  /** When it entered its state. */
  @Column('datetime', { precision: 3 })
  stateTime!: Date;

  @Column('datetime', { precision: 3, nullable: true })
  attemptTime!: Date | null;

  @Column('smallint', { nullable: true })
  status!: number | null;

  @Column('varchar', { length: 300, nullable: true })
  error!: string | null;

  @Column('datetime', { precision: 3 })
  createTime!: Date;
}
