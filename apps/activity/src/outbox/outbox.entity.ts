import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** The values of the `destination` column. */
export const Destination = {
  /** The payload is an `OrderEventBatch`, to be published to RabbitMQ. */
  rabbitMq: 'broker',
  /** The payload is a `ReleaseBatch`, whose units are to be put back on sale in Redis. */
  redis: 'gate',
  /** The payload is an `OrderEventBatch`, to be handed to product, which delivers webhooks. */
  webhooks: 'webhooks',
} as const;
export type Destination = (typeof Destination)[keyof typeof Destination];

/** A message that was committed with a change of orders, and is deleted once it has been delivered. */
@Entity('outbox')
export class OutboxEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('enum', { enum: Object.values(Destination) })
  destination!: Destination;

  /** JSON. */
  @Column('mediumtext')
  payload!: string;
}
