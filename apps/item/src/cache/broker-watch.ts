import { Trust } from '@huojia/cache';
import { QueueAdmin, QUEUES } from '@huojia/messaging';
import { Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const LOOK_MS = 250;
const TRUST_MS = 900;

/** While RabbitMQ is down, frozen or backed up, changes are being saved that no cache is told of. */
@Injectable()
export class BrokerWatch implements OnApplicationBootstrap {
  private readonly trust = new Trust(TRUST_MS);

  constructor(private readonly queues: QueueAdmin) {}

  get isKeepingUp(): boolean {
    return this.trust.holds;
  }

  onApplicationBootstrap(): void {
    new Repeater('Watching for changes', LOOK_MS, async () => {
      const beganAt = performance.now();
      if ((await this.queues.waitingIn(QUEUES.itemEdits)) === 0) this.trust.confirm(beganAt);
      return false;
    }).start();
  }
}
