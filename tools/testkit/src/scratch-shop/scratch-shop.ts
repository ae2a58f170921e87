import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { parseEnv } from 'node:util';
import { progress } from './run-command';

/** This file runs as part of `dist/PROGRAM/main.js`. */
const OWN_DIST = resolve(__dirname, '..');

interface ShopProcess {
  name: string;
  pid: number | null;
  container?: string | null;
}

/** A whole shop in a temporary home, driven through the real `huojia` command. */
export class ScratchShop {
  readonly home = mkdtempSync(join(tmpdir(), 'huojia-scratch-'));
  /** The processes as of the last `up`. */
  processes: readonly ShopProcess[] = [];
  settings: Readonly<Record<string, string | undefined>> = {};
  /** The process id of the `huojia` command that is running, if any. */
  commandPid?: number;

  constructor(
    readonly signal: AbortSignal,
    private readonly dist = OWN_DIST,
  ) {}

  setting(name: string): string {
    const value = this.settings[name];
    if (!value) throw new Error(`The shop has no setting ${name}.`);
    return value;
  }

  program(name: string): string {
    return join(this.dist, name, 'main.js');
  }

  async freePort(): Promise<number> {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const { port } = server.address() as AddressInfo;
    await once(server.close(), 'close');
    return port;
  }

  /** Runs a `huojia` command with `--json`, and returns its parsed output. */
  huojia(...args: string[]): Promise<unknown> {
    this.signal.throwIfAborted();
    return this.run(args, this.signal);
  }

  /** Starts whatever is not running, and waits until every service reaches its dependencies. */
  async up(...options: string[]): Promise<void> {
    await this.start('up', '--no-demo', '--dev', ...options);
  }

  /** Runs a command that starts the shop and prints its status. */
  async start(...args: string[]): Promise<void> {
    const status = await this.huojia(...args);
    this.processes = (status as { processes: ShopProcess[] }).processes;
    this.readSettings();
  }

  async remove(): Promise<void> {
    // The shop's own programs may be those of a release that lacks this command.
    if (existsSync(join(this.home, 'home.json'))) await this.run(['destroy', '--yes'], undefined, OWN_DIST);
    rmSync(this.home, { recursive: true, force: true });
  }

  private readSettings(): void {
    this.settings = { ...parseEnv(readFileSync(join(this.home, '.env'), 'utf8')) };
  }

  private async run(args: readonly string[], signal?: AbortSignal, dist = this.dist): Promise<unknown> {
    // The child is detached, so that a second Ctrl-C cannot interrupt the clean-up.
    const child = spawn(
      process.execPath,
      [join(dist, 'cli/main.js'), ...args, '--home', this.home, '--json'],
      {
        detached: true,
        stdio: ['ignore', 'pipe', 'pipe'],
      },
    );
    this.commandPid = child.pid;
    const stop = (): void => void child.kill();
    signal?.addEventListener('abort', stop);
    const [output, errors] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    this.commandPid = undefined;
    signal?.removeEventListener('abort', stop);
    if (child.exitCode !== 0) throw new Error(`huojia ${args.join(' ')} failed:\n${errors}${output}`);
    return JSON.parse(output);
  }
}

/**
 * Starts a scratch shop for the work, and stops and deletes it afterwards, even if the work fails.
 * @param dist the built programs to run, which may be another checkout's
 */
export async function withScratchShop<T>(
  settings: Readonly<Record<string, number | string>>,
  signal: AbortSignal,
  work: (shop: ScratchShop) => Promise<T>,
  dist = OWN_DIST,
): Promise<T> {
  const shop = new ScratchShop(signal, dist);
  try {
    const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
    writeFileSync(join(shop.home, '.env'), lines.join(''), { mode: 0o600 });
    progress(`Starting a shop in ${shop.home}…`);
    const engine = String(settings['SEARCH_ENGINE'] ?? 'elasticsearch');
    await shop.up('--port', String(await shop.freePort()), '--engine', engine);
    return await work(shop);
  } finally {
    progress('Removing the shop…');
    await shop.remove();
  }
}
