import type { RevokedTokens } from '@huojia/contracts';
import { Consume, QUEUES } from '@huojia/platform/messaging';
import { RevocationsRepository } from '@huojia/platform/revocations';
import { Controller } from '@nestjs/common';

/** Stores shoppers' sign-outs in MySQL, from which every instance loads them. */
@Controller()
export class RevocationsConsumer {
  constructor(private readonly revocations: RevocationsRepository) {}

  @Consume(QUEUES.activityRevocations)
  onRevoked(revoked: RevokedTokens): Promise<void> {
    return this.revocations.add(revoked);
  }
}
