import type { FanOut } from '@huojia/contracts';
import { FEED_EXCHANGE, Publisher } from '@huojia/platform/messaging';
import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { Injectable } from '@nestjs/common';

const POLL_MS = 1000;
const BATCH = 200;

/** A post that is still `to-push` is its own outbox row. */
@Injectable()
export class FanOutRelay {
  private readonly relaying = this.workers.register('Relaying new posts', POLL_MS, () => this.relay());

  constructor(
    private readonly database: Database,
    private readonly publisher: Publisher,
    private readonly workers: WorkerRegistry,
  ) {}

  wake(): void {
    this.relaying.wake();
  }

  enqueue(postIds: readonly number[]): Promise<void> {
    return this.publisher.publish(
      FEED_EXCHANGE,
      postIds.map((postId) => ({
        routingKey: 'fan-out',
        payload: JSON.stringify({ postId } satisfies FanOut),
      })),
    );
  }

  private async relay(): Promise<boolean> {
    const posts = await this.database.rows<{ id: number }>(
      "SELECT id FROM post WHERE delivery = 'to-push' ORDER BY id LIMIT ?",
      [BATCH],
    );
    const ids = posts.map(({ id }) => id);
    if (ids.length === 0) return false;
    await this.enqueue(ids);
    await this.database.execute(
      "UPDATE post SET delivery = 'pushing' WHERE id IN (?) AND delivery = 'to-push'",
      [ids],
    );
    return ids.length === BATCH;
  }
}
