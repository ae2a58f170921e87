import type { CaptureState, ChangedGoods } from '@huojia/contracts';
import { HealthService, MetricsService } from '@huojia/platform/nest';
import { SETTINGS } from '@huojia/platform/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../../settings';
import { ChangeSet } from '../change-set';
import { ChangePublisher } from '../publishing/change-publisher';
import { CaptureStateRepository, isBinlogPosition } from './capture-state.repository';

/** The health check fails when capture lags by more than this. Polling is also allowed its overlap. */
const MAX_LAG_SECONDS = 60;

/** Reports the progress of change capture to the list service, the health check and the metrics. */
@Injectable()
export class CaptureService {
  constructor(
    private readonly state: CaptureStateRepository,
    private readonly publisher: ChangePublisher,
    @Inject(SETTINGS) private readonly settings: Settings,
    health: HealthService,
    metrics: MetricsService,
  ) {
    const registerGauge = (name: string, help: string, read: (state: CaptureState) => number): void =>
      metrics.registerGauge({
        name,
        help,
        collect: async (gauge) => gauge.set(await this.getState().then(read, () => NaN)),
      });
    registerGauge(
      'huojia_unsent_changes',
      'Outbox rows, fan-out jobs and due price schedules that RabbitMQ does not have yet',
      ({ waiting }) => waiting,
    );
    if (settings.CHANGE_CAPTURE === 'none') return;
    registerGauge('huojia_capture_lag_seconds', 'Every change older than this has been captured', lagOf);
    health.addCheck('capture', () => this.checkLag());
  }

  async getState(): Promise<CaptureState> {
    const { position, ...state } = await this.state.readProgress();
    const configured = this.settings.CHANGE_CAPTURE;
    // The leader may be another instance, so its method is inferred from its checkpoint.
    const inUse = isBinlogPosition(position) ? 'binlog' : 'polling';
    const method = configured === 'auto' ? inUse : configured;
    return { ...state, method, capturedUpTo: method === 'none' ? null : state.capturedUpTo };
  }

  /** Publishes changes that capture missed and an audit found. */
  markChanged({ skuIds, spuIds }: ChangedGoods): Promise<void> {
    const changes = new ChangeSet();
    changes.addMany('sku', skuIds);
    changes.addMany('spu', spuIds);
    return this.publisher.schedule(changes);
  }

  private async checkLag(): Promise<void> {
    const state = await this.getState();
    const allowed = MAX_LAG_SECONDS + (state.method === 'polling' ? this.settings.POLL_OVERLAP_SECONDS : 0);
    if (lagOf(state) > allowed) throw new Error('Capture is behind');
  }
}

function lagOf({ now, capturedUpTo }: CaptureState): number {
  return capturedUpTo === null ? Infinity : (now - capturedUpTo) / 1e6;
}
