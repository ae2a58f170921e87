import type { FanOut } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { Database } from '@huojia/platform/mysql';
import { Controller } from '@nestjs/common';
import { FanOutRelay } from './fan-out-relay';
import { Inboxes } from './inboxes';

const FOLLOWERS_PER_BATCH = 1000;

/** A batch of followers for each message, so that a much followed author holds nobody else's post up. */
@Controller()
export class FanOutConsumer {
  constructor(
    private readonly database: Database,
    private readonly inboxes: Inboxes,
    private readonly relay: FanOutRelay,
  ) {}

  @Consume(QUEUES.fanOut)
  async onDue({ postId }: FanOut): Promise<void> {
    const post = await this.database.first<{ authorId: Buffer; upTo: Buffer }>(
      "SELECT author_id AS authorId, pushed_up_to AS upTo FROM post WHERE id = ? AND delivery IN ('to-push', 'pushing')",
      [postId],
    );
    if (!post) return;
    const followers = await this.database.rows<{ id: Buffer }>(
      'SELECT follower_id AS id FROM follow WHERE author_id = ? AND follower_id > ? ORDER BY follower_id LIMIT ?',
      [post.authorId, post.upTo, FOLLOWERS_PER_BATCH],
    );
    await this.inboxes.push(
      postId,
      followers.map(({ id }) => id.toString()),
    );

    const next = followers[FOLLOWERS_PER_BATCH - 1]?.id;
    // Of two deliveries of one message, only the one that moves the mark goes on.
    const { affectedRows } = await this.database.execute(
      'UPDATE post SET delivery = ?, pushed_up_to = ? WHERE id = ? AND pushed_up_to = ? AND NOT is_pushed',
      [next ? 'pushing' : 'pushed', next ?? '', postId, post.upTo],
    );
    if (next && affectedRows > 0) await this.relay.enqueue([postId]);
  }
}
