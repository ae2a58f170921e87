import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EnvValues } from '../../home/env-file';
import type { Home } from '../../home/home';
import { ProcessRecords, type CrashHistory, type LaunchSpec, type ProcessRecord } from './process-records';
import { isAlive, processTree, readLiveProcess, sendSignal, type ProcessIdentity } from './procfs';

export const baseEnvironment: EnvValues = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin', LANG: 'C.UTF-8' };

/** Starts and stops a home's background processes. Each outlives the command that started it. */
export class ProcessManager {
  readonly records: ProcessRecords;

  constructor(private readonly home: Home) {
    this.records = new ProcessRecords(home);
  }

  findRunning(name: string): ProcessRecord | undefined {
    const record = this.records.read(name);
    return record && isAlive(record) ? record : undefined;
  }

  async start(name: string, launch: LaunchSpec, fingerprint: string, crashes?: CrashHistory): Promise<void> {
    const { command, env, cwd, log: logName = name } = launch;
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
    let output = '';
    shell.stdout?.on('data', (text: Buffer) => (output += text.toString()));
    await once(shell, 'close');

    const pid = Number(output);
    // A process that has already exited is recorded too, so that the supervisor tries again.
    const startedAt = readLiveProcess(pid)?.startedAt ?? 'exited';
    this.records.write(name, { pid, startedAt, fingerprint, launch, crashes });
  }

  /** Stops the process for good. Returns when it and its descendants have exited. */
  async stop(name: string, graceMs: number, signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const record = this.records.read(name);
    // Without its launch the process is not restarted, even if this command is interrupted.
    if (record) this.records.write(name, { ...record, launch: undefined });
    await this.terminate(name, graceMs, signal);
    this.records.remove(name);
  }

  /** Kills what a crashed process has left behind. The workers of a killed nginx, for example, still hold its port. */
  async killOrphans(name: string): Promise<void> {
    if (!this.findRunning(name)) await this.terminate(name, 0, 'SIGKILL');
  }

  /** Sends the signal, and SIGKILL after the grace period. */
  private async terminate(name: string, graceMs: number, signal: NodeJS.Signals): Promise<void> {
    const record = this.records.read(name);
    if (!record) return;
    const folder = realpathSync(this.home.folder);
    const members = processTree(record, folder);
    sendSignal(record, signal);
    // A frozen process cannot act on a signal.
    for (const member of members) sendSignal(member, 'SIGCONT');
    await waitUntilExited([record], graceMs);

    // The supervisor is among the survivors when it replaces its own parent.
    const survivors = [...members, ...processTree(record, folder)].filter(({ pid }) => pid !== process.pid);
    for (const member of survivors) sendSignal(member, 'SIGKILL');
    await waitUntilExited(survivors, 10_000);
  }
}

async function waitUntilExited(processes: readonly ProcessIdentity[], timeoutMs: number): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (processes.some(isAlive) && Date.now() < deadline) await sleep(50);
}
