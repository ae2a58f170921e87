import type { Lane } from '@huojia/contracts';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** Changed SKUs that are not yet in the change feed. They have an outbox of their own, which needs no RabbitMQ. */
@Entity('feed_outbox')
export class FeedOutboxEntity {
  @PrimaryGeneratedColumn({ type: 'bigint' })
  id!: number;

  @Column('enum', { enum: ['edit', 'bulk'] })
  lane!: Lane;

  /** A JSON array. It is null when changes were missed, and every SKU must be compared with the feed. */
  @Column('mediumtext', { nullable: true })
  skuIds!: string | null;

  /** How far that comparison has come. */
  @Column('bigint')
  afterSkuId!: number;
}
