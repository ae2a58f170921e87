import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/**
 * A permanent copy of a batch of order events, so that a backup of MySQL includes the events that wait unread in
 * RabbitMQ. The service never reads it. An operator copies its rows to the outbox to publish them again.
 */
@Entity('order_event')
export class OrderEventEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('datetime', { precision: 3 })
  time!: Date;

  /** An `OrderEventBatch`, as JSON. */
  @Column('mediumtext')
  payload!: string;
}
