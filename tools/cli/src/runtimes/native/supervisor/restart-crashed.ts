import { appendFileSync } from 'node:fs';
import type { Home } from '../../../home/home';
import { ProcessManager } from '../process-manager';
import { isAlive } from '../procfs';
import { afterCrash, afterRestart } from './back-off';

/**
 * Restarts the processes that have crashed and whose back-off has passed. It holds the home's lock meanwhile, so a
 * process that a command is stopping or replacing is never taken for a crashed one.
 */
export async function restartCrashed(home: Home): Promise<void> {
  const processes = new ProcessManager(home);
  const listCrashed = (): string[] =>
    processes.records.names().filter((name) => {
      const record = processes.records.read(name);
      return record?.launch && !isAlive(record) && (record.crashes?.nextRestartAt ?? 0) <= Date.now();
    });
  if (listCrashed().length === 0) return;
  await home.withLock(undefined, async () => {
    const outcomes = await Promise.allSettled(
      listCrashed().map((name) => handleCrash(home, processes, name)),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') console.error(outcome.reason);
  });
}

async function handleCrash(home: Home, processes: ProcessManager, name: string): Promise<void> {
  const record = processes.records.read(name);
  if (!record?.launch) return;
  const { launch, fingerprint, crashes } = record;
  if (crashes?.nextRestartAt === undefined) {
    processes.records.write(name, { ...record, crashes: afterCrash(crashes, Date.now()) });
    return;
  }
  await processes.killOrphans(name);
  const msg = `${name} exited, and is being restarted (crashes in a row: ${crashes.inARow})`;
  const line = JSON.stringify({ level: 'warn', time: new Date().toISOString(), name: 'supervisor', msg });
  appendFileSync(home.path('logs', `${launch.log ?? name}.log`), `${line}\n`, { mode: 0o600 });
  await processes.start(name, launch, fingerprint, afterRestart(crashes, Date.now()));
}
