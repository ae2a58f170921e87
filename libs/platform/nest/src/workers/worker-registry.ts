import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { PollingWorker, type PollingJob, type PollingOptions } from './polling-worker';

/**
 * Starts the service's polling workers when it has booted, and stops them before its connections close. It is used
 * instead of `@nestjs/schedule`, whose intervals overlap, cannot be woken, and are not waited for at shutdown.
 */
@Injectable()
export class WorkerRegistry implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly workers: PollingWorker[] = [];
  private hasStarted = false;

  /** Call it from a constructor or from `onModuleInit`. The name is the subject of the worker's log lines. */
  register(name: string, intervalMs: number, job: PollingJob, options?: PollingOptions): PollingWorker {
    const worker = new PollingWorker(name, intervalMs, job, options);
    this.workers.push(worker);
    if (this.hasStarted) worker.start();
    return worker;
  }

  onApplicationBootstrap(): void {
    this.hasStarted = true;
    for (const worker of this.workers) worker.start();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.stop()));
  }
}
