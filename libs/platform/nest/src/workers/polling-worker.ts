import { DependencyUnavailableError, log, runInBackground } from '@huojia/platform/runtime';

/** The first outages are not logged, because at start-up a job runs before its connections are open. */
const UNLOGGED_OUTAGES = 2;

/**
 * Resolves to `true` when more work is waiting, and is then run again with no pause.
 * @param stopping is aborted when the service shuts down
 */
export type PollingJob = (stopping: AbortSignal) => Promise<boolean> | Promise<void>;

export interface PollingOptions {
  /** Runs once at shutdown, after the job's last run and before connections close. */
  onStop?: () => Promise<unknown>;
}

/** Runs a background job at an interval, never twice at once, and retries it after a failure. */
export class PollingWorker {
  private readonly stopping = new AbortController();
  private running?: Promise<void>;
  private isWoken = false;
  private failures = 0;
  private hasLoggedFailure = false;
  private endPause?: () => void;

  constructor(
    private readonly name: string,
    private readonly intervalMs: number,
    private readonly job: PollingJob,
    private readonly options: PollingOptions = {},
  ) {}

  start(): void {
    this.running ??= this.run();
  }

  /** Runs the job without waiting for the interval, unless its last run failed. */
  wake(): void {
    if (this.failures > 0) return;
    this.isWoken = true;
    this.endPause?.();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.endPause?.();
    await this.running;
    try {
      await this.options.onStop?.();
    } catch (error) {
      log.warn({ err: error }, `${this.name} failed at shutdown`);
    }
  }

  private async run(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      this.isWoken = false;
      if (!(await runInBackground(() => this.runOnce()))) await this.pause();
    }
  }

  private async runOnce(): Promise<boolean> {
    try {
      const hasMore = await this.job(this.stopping.signal);
      if (this.hasLoggedFailure) log.info(`${this.name} works again`);
      this.failures = 0;
      this.hasLoggedFailure = false;
      return hasMore === true;
    } catch (error) {
      this.failures += 1;
      const isEarlyOutage = error instanceof DependencyUnavailableError && this.failures <= UNLOGGED_OUTAGES;
      if (!this.hasLoggedFailure && !isEarlyOutage) {
        log.warn({ err: error }, `${this.name} failed and will be retried`);
        this.hasLoggedFailure = true;
      }
      return false;
    }
  }

  private async pause(): Promise<void> {
    if (this.stopping.signal.aborted || (this.isWoken && this.failures === 0)) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.intervalMs);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
