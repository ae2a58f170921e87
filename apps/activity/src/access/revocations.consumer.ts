import { Consume, QUEUES } from '@huojia/messaging';
import type { Revoked } from '@huojia/model';
import { Revocations } from '@huojia/revocations';
import { SignOutNotices } from '@huojia/sign-outs';
import { Controller, type OnApplicationBootstrap } from '@nestjs/common';

@Controller()
export class RevocationsConsumer implements OnApplicationBootstrap {
  constructor(
    private readonly revocations: Revocations,
    private readonly notices: SignOutNotices,
  ) {}

  onApplicationBootstrap(): void {
    this.notices.follow();
  }

  @Consume(QUEUES.activityRevocations)
  onRevoked(revoked: Revoked): Promise<void> {
    return this.revocations.add(revoked);
  }
}
