import type { ReadinessProgress } from '@huojia/contracts';
import { withDeadline } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { MetricsService } from '../metrics/metrics.service';

const CHECK_TIMEOUT_MS = 1000;
const PROGRESS_TIMEOUT_MS = 500;
const CONNECT_WAIT_MS = 2000;

type HealthCheck = () => Promise<unknown>;
type ProgressReader = () => Promise<ReadinessProgress | undefined>;
export type DependencyStates = Record<string, 'up' | 'down'>;

/** Knows whether each of the service's dependencies is up, for the health routes and the metrics. */
@Injectable()
export class HealthService {
  private readonly checks = new Map<string, HealthCheck[]>();
  private readProgress?: ProgressReader;

  constructor(metrics: MetricsService) {
    metrics.registerGauge({
      name: 'huojia_dependency_up',
      help: '1 while a dependency responds',
      labelNames: ['dependency'],
      collect: async (gauge) => {
        for (const [dependency, state] of Object.entries(await this.dependencyStates()))
          gauge.set({ dependency }, state === 'up' ? 1 : 0);
      },
    });
  }

  /** A dependency is up while all of its checks resolve. It has several when there are several connections to it. */
  addCheck(dependency: string, check: HealthCheck): void {
    this.checks.set(dependency, [...(this.checks.get(dependency) ?? []), check]);
  }

  /** Lets the readiness route report long work that the service is waiting for, such as a first index build. */
  reportProgressWith(read: ProgressReader): void {
    this.readProgress = read;
  }

  async dependencyStates(): Promise<DependencyStates> {
    const states = [...this.checks].map(async ([name, checks]) => [name, await stateOf(checks)] as const);
    return Object.fromEntries(await Promise.all(states));
  }

  async progress(): Promise<ReadinessProgress | undefined> {
    return this.readProgress && withDeadline(PROGRESS_TIMEOUT_MS, this.readProgress).catch(() => undefined);
  }

  /**
   * Delays listening until the dependencies are up, so that no request reaches an instance that is still connecting.
   * The wait is short, so that the service also starts during an outage.
   */
  async waitUntilConnected(stopping?: AbortSignal): Promise<void> {
    const endsAt = performance.now() + CONNECT_WAIT_MS;
    while (!stopping?.aborted) {
      const states = Object.values(await this.dependencyStates());
      if (!states.includes('down') || performance.now() >= endsAt) return;
      await sleep(100);
    }
  }
}

async function stateOf(checks: readonly HealthCheck[]): Promise<'up' | 'down'> {
  try {
    await Promise.all(checks.map(async (check) => withDeadline(CHECK_TIMEOUT_MS, check)));
    return 'up';
  } catch {
    return 'down';
  }
}
