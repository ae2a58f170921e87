import { ProductClientModule } from '@huojia/platform/clients';
import { IdempotencyModule } from '@huojia/platform/idempotency';
import { PublisherModule } from '@huojia/platform/messaging';
import { Module } from '@nestjs/common';
import { AuthorsModule } from '../authors/authors.module';
import { FollowsModule } from '../follows/follows.module';
import { RateLimitsModule } from '../rate-limits/rate-limits.module';
import { FanOutPublisher } from './fan-out-publisher';
import { PostPaginator } from './post-paginator';
import { PostPresenter } from './post-presenter';
import { PostsController } from './posts.controller';
import { PostsRepository } from './posts.repository';
import { PostsService } from './posts.service';

@Module({
  imports: [
    AuthorsModule,
    FollowsModule,
    IdempotencyModule,
    ProductClientModule,
    PublisherModule,
    RateLimitsModule,
  ],
  controllers: [PostsController],
  providers: [FanOutPublisher, PostPaginator, PostPresenter, PostsRepository, PostsService],
  exports: [FanOutPublisher, PostPaginator, PostsRepository],
})
export class PostsModule {}
