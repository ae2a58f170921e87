import type { RevokedTokens } from '@huojia/contracts';
import { ACCOUNTS_EXCHANGE, Publisher } from '@huojia/platform/messaging';
import { WorkerRegistry } from '@huojia/platform/nest';
import { RevocationsRepository, RevokedShopperTokens } from '@huojia/platform/revocations';
import { Injectable } from '@nestjs/common';
import { RevocationOutbox } from './revocation-outbox';
import { RevocationStream } from './revocation-stream';

const POLL_MS = 1000;

/** Ends a shopper's sign-in here at once, and in activity through both Redis and RabbitMQ. */
@Injectable()
export class ShopperRevoker {
  private readonly publishing = this.workers.register('Publishing sign-outs', POLL_MS, () =>
    this.outbox.sendBatch('shopper', (revoked) =>
      this.publisher.publish(ACCOUNTS_EXCHANGE, [
        { routingKey: 'revoked', payload: JSON.stringify(revoked) },
      ]),
    ),
  );

  constructor(
    private readonly revocations: RevocationsRepository,
    private readonly outbox: RevocationOutbox,
    private readonly signOuts: RevokedShopperTokens,
    private readonly stream: RevocationStream,
    private readonly publisher: Publisher,
    private readonly workers: WorkerRegistry,
  ) {}

  async revoke(signIn: RevokedTokens[number]): Promise<void> {
    await this.revocations.add([signIn]);
    this.signOuts.add([signIn]);
    this.stream.append([signIn]);
    this.publishing.wake();
  }
}
