import { DependencyDown } from '../dependencies/dependency';
import { log } from '../observing/log';
import { onShutdown } from './shutdown';
import { asBackgroundWork } from './work-context';

/** At start-up a job runs before its connections are open. */
const QUIET_OUTAGES = 2;

/** Runs a background job again and again, never twice at once, until the service stops. */
export class Repeater {
  private stopped = false;
  private woken = false;
  private failures = 0;
  private reported = false;
  private endPause?: () => void;

  constructor(
    private readonly name: string,
    private readonly pauseMs: number,
    /** Gives true when more is waiting, to go on with no pause. */
    private readonly job: () => Promise<boolean>,
  ) {}

  start(): void {
    const running = this.run();
    onShutdown(() => {
      this.stopped = true;
      this.endPause?.();
      return running;
    });
  }

  /** Cuts the pause short, unless the job is failing. */
  wake(): void {
    if (this.failures > 0) return;
    this.woken = true;
    this.endPause?.();
  }

  private async run(): Promise<void> {
    while (!this.stopped) {
      this.woken = false;
      if (!(await asBackgroundWork(() => this.runOnce()))) await this.pause();
    }
  }

  private async runOnce(): Promise<boolean> {
    try {
      const more = await this.job();
      if (this.reported) log.info(`${this.name} works again`);
      this.failures = 0;
      this.reported = false;
      return more;
    } catch (error) {
      this.failures += 1;
      if (!this.reported && (this.failures > QUIET_OUTAGES || !(error instanceof DependencyDown))) {
        log.warn({ err: error }, `${this.name} failed and will be retried`);
        this.reported = true;
      }
      return false;
    }
  }

  private async pause(): Promise<void> {
    if (this.stopped || (this.woken && this.failures === 0)) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.pauseMs);
      this.endPause = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
