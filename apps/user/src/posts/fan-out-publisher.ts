import type { FanOut } from '@huojia/contracts';
import { FEED_EXCHANGE, Publisher } from '@huojia/platform/messaging';
import { Database, type Sql } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { OutboxRelay, TableOutbox } from '@huojia/platform/outbox';
import { Injectable } from '@nestjs/common';
import { PostEntity } from './post.entity';

const POLL_MS = 1000;
const BATCH_SIZE = 200;

/**
 * Queues the messages that make `FanOutConsumer` push posts to inboxes. The `post` table serves as the outbox: a post
 * is unsent while its delivery is `to-push`.
 */
@Injectable()
export class FanOutPublisher {
  private readonly relay: OutboxRelay<PostEntity, Sql>;

  constructor(
    private readonly publisher: Publisher,
    database: Database,
    workers: WorkerRegistry,
  ) {
    this.relay = new OutboxRelay(workers, {
      name: 'Relaying new posts',
      outbox: new TableOutbox(database, {
        entity: PostEntity,
        where: { delivery: 'to-push' },
        markSent: { delivery: 'pushing' },
        // A lock would make the consumer, and an author who deletes the post, wait for RabbitMQ's confirm.
        locksRows: false,
      }),
      send: (posts) => this.publish(posts.map(({ id }) => id)),
      batchSize: BATCH_SIZE,
      pollMs: POLL_MS,
    });
  }

  /** Call it after committing a `to-push` post. */
  wakeRelay(): void {
    this.relay.wake();
  }

  publish(postIds: readonly number[]): Promise<void> {
    const messages = postIds.map((postId) => ({
      routingKey: 'fan-out',
      payload: JSON.stringify({ postId } satisfies FanOut),
    }));
    return this.publisher.publish(FEED_EXCHANGE, messages);
  }
}
