import { type ScratchShop, waitFor } from '@huojia/scratch-shop';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Well within the request deadline: a refresh that timed out would be repeated, and put itself right. */
const STOPPED_MS = 250;
const RUNNING_MS = 20;

/** One copy of list refreshes single edits in turn. With a second, refreshes of one SKU can overtake each other. */
export class SecondList {
  private child?: ChildProcess;

  constructor(private readonly shop: ScratchShop) {}

  async start(): Promise<void> {
    const port = await this.shop.freePort();
    this.child = spawn(process.execPath, [this.shop.program('list')], {
      env: { ...this.shop.settings, HOST: '127.0.0.1', PORT: String(port) },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    await waitFor('a second copy of list', this.shop.signal, () => {
      this.send('SIGCONT');
      return fetch(`http://127.0.0.1:${port}/health/ready`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
  }

  /** Many short freezes, some of which fall between a refresh's read and its write. */
  async stutter(ms: number): Promise<void> {
    const { signal } = this.shop;
    for (const end = performance.now() + ms; performance.now() < end;) {
      this.send('SIGSTOP');
      await sleep(STOPPED_MS);
      this.send('SIGCONT');
      await sleep(RUNNING_MS, undefined, { signal });
    }
  }

  async stop(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  private send(signal: NodeJS.Signals): void {
    if (!this.child?.kill(signal)) throw new Error('The second copy of list has ended by itself.');
  }
}
