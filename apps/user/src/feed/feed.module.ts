import { Module } from '@nestjs/common';
import { AuthorsModule } from '../authors/authors.module';
import { FollowsModule } from '../follows/follows.module';
import { PostsModule } from '../posts/posts.module';
import { FanOutConsumer } from './fan-out.consumer';
import { FeedController } from './feed.controller';
import { FeedRepository } from './feed.repository';
import { FeedService } from './feed.service';
import { InboxesRepository } from './inboxes.repository';

@Module({
  imports: [AuthorsModule, FollowsModule, PostsModule],
  controllers: [FanOutConsumer, FeedController],
  providers: [FeedRepository, FeedService, InboxesRepository],
})
export class FeedModule {}
