import { AuthModule } from '@huojia/platform/auth';
import { MessagingModule } from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { ShopperRevocationsModule } from '@huojia/platform/revocations';
import { Module, type DynamicModule } from '@nestjs/common';
import { entities } from './entities';
import { FeedModule } from './feed/feed.module';
import { FollowsModule } from './follows/follows.module';
import { migrations } from './migrations';
import { PostsModule } from './posts/posts.module';
import type { Settings } from './settings';
import { ShoppersModule } from './shoppers/shoppers.module';
import { StaffCredentialsModule } from './staff-credentials/staff-credentials.module';
import { StaffModule } from './staff/staff.module';

/** A feed can also be read from MySQL, so a slow Redis gets only part of the request's deadline. */
const REDIS_TIMEOUT_MS = 500;

/** The user service has the accounts of staff and shoppers, and the shoppers' follows, posts and feeds. */
@Module({ imports: [FeedModule, FollowsModule, PostsModule, ShoppersModule, StaffModule] })
export class UserModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: UserModule,
      imports: [
        ServiceModule.forRoot({ name: 'user', settings, essentialDependencies: ['mysql'] }),
        AuthModule.forRoot({
          imports: [StaffCredentialsModule, ShopperRevocationsModule],
          hasShopperRoutes: true,
        }),
        MessagingModule.forRoot(settings.AMQP_URL),
        DatabaseModule.forRoot({ url: settings.USER_MYSQL_URL, entities, migrations }),
        RedisModule.forRoot(settings.REDIS_URL, { commandTimeoutMs: REDIS_TIMEOUT_MS, autoPipelining: true }),
      ],
    };
  }
}
