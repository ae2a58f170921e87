import { IdempotentRequestEntity } from '@huojia/platform/idempotency';
import { RevocationEntity } from '@huojia/platform/revocations';
import { AuthorEntity } from './authors/author.entity';
import { FollowEntity } from './follows/follow.entity';
import { PostEntity } from './posts/post.entity';
import { CounterEntity } from './rate-limits/counter.entity';
import { ShopperEntity } from './shoppers/shopper.entity';
import { StaffEntity } from './staff/staff.entity';

export const entities = [
  AuthorEntity,
  CounterEntity,
  FollowEntity,
  IdempotentRequestEntity,
  PostEntity,
  RevocationEntity,
  ShopperEntity,
  StaffEntity,
];
