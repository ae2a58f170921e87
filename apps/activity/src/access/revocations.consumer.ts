import { Consume, QUEUES } from '@huojia/messaging';
import type { Revoked } from '@huojia/model';
import { Revocations } from '@huojia/revocations';
import { Controller } from '@nestjs/common';

@Controller()
export class RevocationsConsumer {
  constructor(private readonly revocations: Revocations) {}

  @Consume(QUEUES.activityRevocations)
  onRevoked(revoked: Revoked): Promise<void> {
    return this.revocations.add(revoked);
  }
}
