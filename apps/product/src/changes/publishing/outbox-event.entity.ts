import type { Lane } from '@huojia/contracts';
import { Column, Entity } from 'typeorm';
import { TimestampedEntity } from '../../database/timestamped.entity';

/** A catalogue event that was committed with its change, and that RabbitMQ has not confirmed yet. */
@Entity('outbox')
export class OutboxEventEntity extends TimestampedEntity {
  @Column('enum', { enum: ['edit', 'bulk'] })
  lane!: Lane;

  /** A `CatalogueChanged`, as JSON. */
  @Column('mediumtext')
  payload!: string;

  @Column('varchar', { length: 64, nullable: true })
  requestId!: string | null;
}
