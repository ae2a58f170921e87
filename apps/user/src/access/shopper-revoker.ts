import { ACCOUNTS_EXCHANGE, Publisher } from '@huojia/messaging';
import type { Revoked } from '@huojia/model';
import { Revocations } from '@huojia/revocations';
import { Repeater } from '@huojia/service';
import { SignOutNotices, SignOuts } from '@huojia/sign-outs';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RevocationOutbox } from './revocation-outbox';

const POLL_MS = 1000;

/** Ends a shopper's sign-in here at once, and in activity through both Redis and RabbitMQ. */
@Injectable()
export class ShopperRevoker implements OnApplicationBootstrap {
  private readonly publishing = new Repeater('Publishing sign-outs', POLL_MS, () =>
    this.outbox.sendBatch('shopper', (revoked) =>
      this.publisher.send(ACCOUNTS_EXCHANGE, [{ routingKey: 'revoked', payload: JSON.stringify(revoked) }]),
    ),
  );

  constructor(
    private readonly revocations: Revocations,
    private readonly outbox: RevocationOutbox,
    private readonly signOuts: SignOuts,
    private readonly notices: SignOutNotices,
    private readonly publisher: Publisher,
  ) {}

  onApplicationBootstrap(): void {
    this.publishing.start();
  }

  async revoke(signIn: Revoked[number]): Promise<void> {
    await this.revocations.add([signIn]);
    this.signOuts.remember([signIn]);
    this.notices.post([signIn]);
    this.publishing.wake();
  }
}
