import { WorkerRegistry } from '@huojia/platform/nest';
import { millisecondsLeft, withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { BoughtTogetherRepository } from './bought-together.repository';

const POLL_MS = 1000;

/** The learned lists, as requests read them. */
@Injectable()
export class BoughtTogetherLists {
  /** Grows after each run of learning, on whichever instance. Cached results have it in their keys. */
  version = 0;

  constructor(
    private readonly repository: BoughtTogetherRepository,
    workers: WorkerRegistry,
  ) {
    workers.register('Following bought together', POLL_MS, () => this.refreshVersion());
  }

  async refreshVersion(): Promise<void> {
    const { version } = await this.repository.getState();
    this.version = Math.max(this.version, version);
  }

  /** Returns products' ids, with the best first. A frozen MySQL leaves the request half of its time to do without. */
  find(spuId: number): Promise<number[]> {
    return withDeadline(millisecondsLeft() / 2, () => this.repository.findList(spuId));
  }
}
