import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { ScratchShop } from './scratch-shop';
import { waitFor } from './waiting';

/**
 * An extra instance of a service, or another of our programs, that uses a scratch shop's servers and logs into its
 * home.
 */
export class ExtraProcess {
  url = '';
  private child?: ChildProcess;
  private port?: number;

  constructor(
    private readonly shop: ScratchShop,
    private readonly program: string,
    private readonly settings: Readonly<Record<string, string | number>> = {},
    private readonly nodeOptions: readonly string[] = [],
  ) {}

  /** Starts the process and waits until it is ready. A restart keeps the same address. */
  async start(): Promise<void> {
    this.port ??= await this.shop.freePort();
    this.url = `http://127.0.0.1:${this.port}`;
    const given = Object.entries({ ...this.settings, HOST: '127.0.0.1', PORT: this.port }).map(
      ([name, value]) => [name, String(value)] as const,
    );
    const log = openSync(join(this.shop.home, `${this.program}-${this.port}.log`), 'a');
    this.child = spawn(process.execPath, [...this.nodeOptions, this.shop.program(this.program)], {
      env: { ...this.shop.settings, NODE_ENV: 'production', ...Object.fromEntries(given) },
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    await waitFor(`another ${this.program}`, this.shop.signal, () => {
      // The signal is harmless, and sending it throws if the process has already exited.
      this.sendSignal('SIGCONT');
      return fetch(`${this.url}/health/ready`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
  }

  async whileRunning<T>(work: (url: string) => Promise<T>): Promise<T> {
    try {
      await this.start();
      return await work(this.url);
    } finally {
      await this.stop();
    }
  }

  async stop(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  sendSignal(signal: NodeJS.Signals): void {
    if (!this.child?.kill(signal)) throw new Error(`The extra ${this.program} has ended by itself.`);
  }
}
