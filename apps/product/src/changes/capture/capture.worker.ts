import { WorkerRegistry } from '@huojia/platform/nest';
import { log, SETTINGS, withDeadline } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../../settings';
import { BinlogCapture } from './binlog/binlog-capture';
import { CaptureStateRepository, type Checkpoint } from './capture-state.repository';
import { PollingCapture } from './polling/polling-capture';

const RETRY_MS = 500;
const RENEW_MS = 1000;
const RELEASE_TIMEOUT_MS = 1000;

/** Captures the changes that plain SQL makes, from the binlog or by polling, while this instance holds the lease. */
@Injectable()
export class CaptureWorker {
  private loggedProblem?: string;

  constructor(
    private readonly state: CaptureStateRepository,
    private readonly binlog: BinlogCapture,
    private readonly polling: PollingCapture,
    @Inject(SETTINGS) private readonly settings: Settings,
    workers: WorkerRegistry,
  ) {
    if (settings.CHANGE_CAPTURE === 'none') return;
    workers.register('Capturing changes', RETRY_MS, (stopping) => this.captureIfLeader(stopping), {
      onStop: () => withDeadline(RELEASE_TIMEOUT_MS, () => state.releaseLease()),
    });
  }

  private async captureIfLeader(stopping: AbortSignal): Promise<void> {
    const checkpoint = await this.state.acquireLease();
    if (!checkpoint) return;
    // Publishing a large batch can take longer than the lease lasts.
    const renewal = setInterval(() => void this.state.renewLease().catch(() => undefined), RENEW_MS);
    try {
      const method = (await this.shouldUseBinlog(checkpoint)) ? this.binlog : this.polling;
      await method.run(checkpoint, stopping);
    } finally {
      clearInterval(renewal);
    }
  }

  private async shouldUseBinlog(checkpoint: Checkpoint): Promise<boolean> {
    if (this.settings.CHANGE_CAPTURE !== 'auto') return this.settings.CHANGE_CAPTURE === 'binlog';
    const problem = await this.binlog.findProblem(checkpoint);
    if (problem !== undefined && problem !== this.loggedProblem)
      log.warn({ reason: problem }, 'The binlog cannot be followed, so changes are captured by polling');
    this.loggedProblem = problem;
    return problem === undefined;
  }
}
