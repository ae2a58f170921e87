import { ProductClient } from '@huojia/clients';
import { Publisher } from '@huojia/messaging';
import { Database } from '@huojia/mysql';
import { RedisConnection } from '@huojia/redis';
import { Revocations } from '@huojia/revocations';
import { SETTINGS, ShopperSignOuts, StaffCredentials } from '@huojia/service';
import { SignOutNotices, SignOuts } from '@huojia/sign-outs';
import { Module } from '@nestjs/common';
import { Captchas } from './access/captchas';
import { Counters } from './access/counters';
import { Credentials } from './access/credentials';
import { DeviceCookies } from './access/device-cookies';
import { PasswordCheck } from './access/password-check';
import { RateLimits } from './access/rate-limits';
import { RevocationOutbox } from './access/revocation-outbox';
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
    {
      provide: Database,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Database(settings.USER_MYSQL_URL, migrations),
    },
    {
      provide: Publisher,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new Publisher(settings.AMQP_URL),
    },
    {
      provide: RedisConnection,
      inject: [SETTINGS],
      useFactory: (settings: Settings) =>
        new RedisConnection(settings.REDIS_URL, { callLimitMs: REDIS_CALL_MS, batches: true }),
    },
    {
      provide: ProductClient,
      inject: [SETTINGS],
      useFactory: (settings: Settings) => new ProductClient(settings.PRODUCT_URL, settings.INNER_KEY),
    },
    { provide: StaffCredentials, useClass: Credentials },
    { provide: ShopperSignOuts, useExisting: SignOuts },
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
    Revocations,
    RevocationOutbox,
    SignInThrottle,
    SignOutNotices,
    SignOuts,
    ShopperRevoker,
    ShoppersService,
    StaffAccounts,
    StaffRevoker,
    StaffService,
  ],
})
export class UserModule {}
