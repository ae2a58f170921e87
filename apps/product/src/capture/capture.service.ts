import type { CaptureState } from '@huojia/contracts';
import { Database } from '@huojia/platform/mysql';
import { HealthService, WorkerRegistry } from '@huojia/platform/nest';
import { log, SETTINGS, withDeadline } from '@huojia/platform/runtime';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Gauge } from 'prom-client';
import type { Settings } from '../settings';
import { Announcer } from './announcer';
import { BinlogCapture } from './binlog/binlog-capture';
import { CaptureLease, isLogPosition, NOW_IN_MICROSECONDS, type Progress } from './capture-lease';
import { TimestampPolling } from './timestamp-polling';

const RETRY_MS = 500;
const RENEW_MS = 1000;
/** Capture counts as down when it is this much further behind than its method needs. */
const MAX_LAG_SECONDS = 60;

/** Runs the chosen way of noticing plain SQL, while this copy holds the lease. */
@Injectable()
export class CaptureService implements OnApplicationBootstrap {
  private readonly stopping = new AbortController();
  private readonly binlog: BinlogCapture;
  private readonly polling: TimestampPolling;
  private loggedObstacle?: string;

  constructor(
    private readonly database: Database,
    private readonly lease: CaptureLease,
    announcer: Announcer,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly workers: WorkerRegistry,
    private readonly health: HealthService,
  ) {
    this.binlog = new BinlogCapture(database, lease, announcer, settings.PRODUCT_MYSQL_URL);
    this.polling = new TimestampPolling(database, lease, announcer, settings.POLL_OVERLAP_SECONDS);
  }

  onApplicationBootstrap(): void {
    this.exposeMetrics();
    const { CHANGE_CAPTURE, POLL_OVERLAP_SECONDS } = this.settings;
    if (CHANGE_CAPTURE === 'none') return;
    this.health.addCheck('capture', async () => {
      const state = await this.state();
      const allowed = MAX_LAG_SECONDS + (state.method === 'polling' ? POLL_OVERLAP_SECONDS : 0);
      if (lagOf(state) > allowed) throw new Error('Capture is behind');
    });
    this.workers.register(
      'Capturing changes',
      RETRY_MS,
      async () => {
        const progress = await this.lease.take();
        if (progress) await this.lead(progress);
        return false;
      },
      { onStop: () => withDeadline(1000, () => this.lease.release()) },
    );
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  async state(): Promise<CaptureState> {
    const [{ position, ...state }] = (await this.database.rows(
      `SELECT ${NOW_IN_MICROSECONDS} AS now, (SELECT captured_up_to FROM capture_state) AS capturedUpTo,
         COUNT(*) AS waiting, CAST(UNIX_TIMESTAMP(MIN(create_time)) * 1000000 AS SIGNED) AS oldestWaiting,
         (SELECT COALESCE(MAX(after_id), 0) FROM sweep) AS sweptUpTo, (SELECT position FROM capture_state) AS position
       FROM (SELECT create_time FROM outbox UNION ALL SELECT create_time FROM sweep) AS unsent`,
    )) as [Omit<CaptureState, 'method'> & Pick<Progress, 'position'>];
    const chosen = this.settings.CHANGE_CAPTURE;
    // By what the leader has saved, since it may be another instance.
    const inUse = isLogPosition(position) ? 'binlog' : 'polling';
    const method = chosen === 'auto' ? inUse : chosen;
    return { ...state, method, capturedUpTo: method === 'none' ? null : state.capturedUpTo };
  }

  private async lead(progress: Progress): Promise<void> {
    // A large batch takes longer to announce than the lease lasts.
    const renewing = setInterval(() => void this.lease.renew().catch(() => undefined), RENEW_MS);
    try {
      const method = (await this.usesBinlog(progress)) ? this.binlog : this.polling;
      await method.run(progress, this.stopping.signal);
    } finally {
      clearInterval(renewing);
    }
  }

  private async usesBinlog(progress: Progress): Promise<boolean> {
    if (this.settings.CHANGE_CAPTURE !== 'auto') return this.settings.CHANGE_CAPTURE === 'binlog';
    const obstacle = await this.binlog.findObstacle(progress);
    if (obstacle !== undefined && obstacle !== this.loggedObstacle)
      log.warn({ reason: obstacle }, 'The binlog cannot be followed, so changes are captured by polling');
    this.loggedObstacle = obstacle;
    return obstacle === undefined;
  }

  private exposeMetrics(): void {
    const gauge = (name: string, help: string, read: (state: CaptureState) => number): Gauge => {
      const measured: Gauge = new Gauge({
        name,
        help,
        collect: async () => measured.set(await this.state().then(read, () => NaN)),
      });
      return measured;
    };
    gauge(
      'huojia_unsent_changes',
      'Outbox rows and sweeps that RabbitMQ does not have yet',
      ({ waiting }) => waiting,
    );
    if (this.settings.CHANGE_CAPTURE === 'none') return;
    gauge('huojia_capture_lag_seconds', 'Every change older than this has been noticed', lagOf);
  }
}

function lagOf({ now, capturedUpTo }: CaptureState): number {
  return capturedUpTo === null ? Infinity : (now - capturedUpTo) / 1e6;
}
