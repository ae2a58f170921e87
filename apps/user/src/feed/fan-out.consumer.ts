import type { FanOut } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { Controller } from '@nestjs/common';
import { FollowsRepository } from '../follows/follows.repository';
import { FanOutPublisher } from '../posts/fan-out-publisher';
import { PostsRepository } from '../posts/posts.repository';
import { InboxesRepository } from './inboxes.repository';

const FOLLOWERS_PER_BATCH = 1000;

/**
 * Pushes a post to its author's followers' inboxes (fan-out on write). Each message handles one batch of followers and
 * queues the next, so that an author with many followers does not delay other authors' posts.
 */
@Controller()
export class FanOutConsumer {
  constructor(
    private readonly posts: PostsRepository,
    private readonly follows: FollowsRepository,
    private readonly inboxes: InboxesRepository,
    private readonly publisher: FanOutPublisher,
  ) {}

  @Consume(QUEUES.fanOut)
  async pushNextBatch({ postId }: FanOut): Promise<void> {
    const post = await this.posts.findAwaitingFanOut(postId);
    if (!post) return;
    const followerIds = await this.follows.listFollowerIds(
      post.authorId,
      post.pushedUpTo,
      FOLLOWERS_PER_BATCH,
    );
    await this.inboxes.push(postId, followerIds);

    const lastOfFullBatch = followerIds[FOLLOWERS_PER_BATCH - 1];
    if (lastOfFullBatch === undefined) {
      await this.posts.advanceFanOut(post, { delivery: 'pushed', pushedUpTo: '' });
      return;
    }
    // If a message is delivered twice at once, only the delivery that advances the post queues the next batch.
    if (await this.posts.advanceFanOut(post, { delivery: 'pushing', pushedUpTo: lastOfFullBatch }))
      await this.publisher.publish([postId]);
  }
}
