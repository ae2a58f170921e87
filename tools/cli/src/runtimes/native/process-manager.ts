import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EnvValues } from '../../home/env-file';
import type { Home } from '../../home/home';
import { isAlive, processTree, readLiveProcess, sendSignal, type ProcessIdentity } from './procfs';

export interface LaunchSpec {
  command: readonly string[];
  /**
   * The complete environment. Nothing is inherited, so the user's REDIS_*, RABBITMQ_* or JAVA_* cannot affect our
   * servers.
   */
  env: EnvValues;
  /** The default is the home. */
  cwd?: string;
  /** The log's name, if it differs from the process's. The instances of a service share one log. */
  log?: string;
}

interface ProcessRecord extends ProcessIdentity {
  fingerprint: string;
  /** Identifies the home's folder, so that a copied home does not mistake the original's processes for its own. */
  home: string;
}

export const baseEnvironment: EnvValues = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', LANG: 'C.UTF-8' };

/** Starts and stops a home's background processes. Each outlives the command, and is tracked by a file in `run/`. */
export class ProcessManager {
  constructor(private readonly home: Home) {}

  findRunning(name: string): ProcessRecord | undefined {
    const readRecord = this.readRecord(name);
    return readRecord && isAlive(readRecord) ? readRecord : undefined;
  }

  async start(
    name: string,
    { command, env, cwd, log: logName = name }: LaunchSpec,
    fingerprint: string,
  ): Promise<void> {
    for (const folder of ['logs', 'run']) mkdirSync(this.home.path(folder), { recursive: true, mode: 0o700 });
    const log = openSync(this.home.path('logs', `${logName}.log`), 'a', 0o600);
    // The process is started by a shell that exits at once, so that it is not our descendant. Nx and editors stop a
    // command by signalling all its descendants.
    const shell = spawn('/bin/sh', ['-c', 'setsid "$@" >&2 & echo $!', 'sh', ...command], {
      cwd: cwd ?? this.home.folder,
      env: { ...baseEnvironment, ...env },
      detached: true,
      stdio: ['ignore', 'pipe', log],
    });
    closeSync(log);
    let pid = '';
    shell.stdout?.on('data', (text: Buffer) => (pid += text.toString()));
    await once(shell, 'close');

    const started = readLiveProcess(Number(pid));
    // If the process has already exited, the readiness check reports that, with its log.
    if (!started) return;
    const readRecord: ProcessRecord = {
      pid: started.pid,
      startedAt: started.startedAt,
      fingerprint,
      home: this.homeIdentity(),
    };
    writeFileSync(`${this.recordPath(name)}.new`, JSON.stringify(readRecord));
    renameSync(`${this.recordPath(name)}.new`, this.recordPath(name));
  }

  /** Sends the signal, and SIGKILL after the grace period. Returns when the process and its descendants have exited. */
  async stop(name: string, graceMs: number, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const readRecord = this.readRecord(name);
    if (!readRecord) return;
    const folder = realpathSync(this.home.folder);
    const members = processTree(readRecord, folder);
    sendSignal(readRecord, signal);
    // A frozen process cannot act on a signal.
    for (const member of members) sendSignal(member, 'SIGCONT');
    await waitUntilExited([readRecord], graceMs);

    const survivors = [...members, ...processTree(readRecord, folder)];
    for (const member of survivors) sendSignal(member, 'SIGKILL');
    await waitUntilExited(survivors, 10_000);
    rmSync(this.recordPath(name), { force: true });
  }

  private readRecord(name: string): ProcessRecord | undefined {
    try {
      const readRecord = JSON.parse(readFileSync(this.recordPath(name), 'utf8')) as ProcessRecord;
      return readRecord.home === this.homeIdentity() ? readRecord : undefined;
    } catch (error) {
      // A power cut can leave the file empty, and no process survives one.
      if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === 'ENOENT')
        return undefined;
      throw error;
    }
  }

  private homeIdentity(): string {
    const { dev, ino } = statSync(this.home.folder);
    return `${dev}:${ino}`;
  }

  private recordPath(name: string): string {
    return this.home.path('run', `${name}.json`);
  }
}

async function waitUntilExited(processes: readonly ProcessIdentity[], timeoutMs: number): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (processes.some(isAlive) && Date.now() < deadline) await sleep(50);
}
