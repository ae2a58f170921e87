import { AuthModule } from '@huojia/platform/auth';
import { ProductClientModule } from '@huojia/platform/clients';
import { MessagingModule, PublisherModule } from '@huojia/platform/messaging';
import { DatabaseModule } from '@huojia/platform/mysql';
import { ServiceModule } from '@huojia/platform/nest';
import { RedisModule } from '@huojia/platform/redis';
import { RevocationEntity, ShopperRevocationsModule } from '@huojia/platform/revocations';
import { Module, type DynamicModule } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { Captchas } from './access/captchas';
import { Counters } from './access/counters';
import { DeviceCookies } from './access/device-cookies';
import { PasswordCheck } from './access/password-check';
import { RateLimits } from './access/rate-limits';
import { RevocationOutbox } from './access/revocation-outbox';
import { RevocationStream } from './access/revocation-stream';
import { ShopperRevoker } from './access/shopper-revoker';
import { SignInThrottle } from './access/sign-in-throttle';
import { StaffRevoker } from './access/staff-revoker';
import { FanOutRelay } from './feed/fan-out-relay';
import { FanOutConsumer } from './feed/fan-out.consumer';
import { FeedController } from './feed/feed.controller';
import { FeedRepository } from './feed/feed.repository';
import { FeedService } from './feed/feed.service';
import { Inboxes } from './feed/inboxes';
import { Authors } from './follows/authors';
import { FollowsController } from './follows/follows.controller';
import { FollowsService } from './follows/follows.service';
import { migrations } from './migrations';
import { PostPages } from './posts/post-pages';
import { PostsController } from './posts/posts.controller';
import { PostsService } from './posts/posts.service';
import type { Settings } from './settings';
import { PassportController } from './shoppers/passport.controller';
import { ShoppersService } from './shoppers/shoppers.service';
import { StaffAccounts } from './staff/staff-accounts';
import { StaffAccountsController } from './staff/staff-accounts.controller';
import { StaffController } from './staff/staff.controller';
import { StaffService } from './staff/staff.service';

/** A feed can be read from MySQL, so a slow Redis gets only part of the deadline. */
const REDIS_CALL_MS = 500;

@Module({
  imports: [ProductClientModule, PublisherModule, ShopperRevocationsModule],
  controllers: [
    FanOutConsumer,
    FeedController,
    FollowsController,
    PassportController,
    PostsController,
    StaffAccountsController,
    StaffController,
  ],
  providers: [
    Authors,
    Captchas,
    Counters,
    DeviceCookies,
    FanOutRelay,
    FeedRepository,
    FeedService,
    FollowsService,
    Inboxes,
    PasswordCheck,
    PostPages,
    PostsService,
    RateLimits,
    RevocationOutbox,
    SignInThrottle,
    RevocationStream,
    ShopperRevoker,
    ShoppersService,
    StaffAccounts,
    StaffRevoker,
    StaffService,
  ],
})
export class UserModule {
  static forRoot(settings: Settings): DynamicModule {
    return {
      module: UserModule,
      imports: [
        ServiceModule.forRoot({ name: 'user', settings, essentialDependencies: ['mysql'] }),
        AuthModule.forRoot({ imports: [AccessModule, ShopperRevocationsModule], hasShopperRoutes: true }),
        MessagingModule.forRoot(settings.AMQP_URL),
        DatabaseModule.forRoot({ url: settings.USER_MYSQL_URL, entities: [RevocationEntity], migrations }),
        RedisModule.forRoot(settings.REDIS_URL, { commandTimeoutMs: REDIS_CALL_MS, autoPipelining: true }),
      ],
    };
  }
}
