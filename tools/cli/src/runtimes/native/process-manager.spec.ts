import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Home } from '../../home/home';
import { logTrimmer, readLastLines } from './log-files';
import { ProcessManager } from './process-manager';
import { readLiveProcess } from './procfs';

async function until(condition: () => unknown): Promise<void> {
  while (!condition()) await sleep(20);
}

describe("a home's processes", () => {
  let home: Home;
  let processes: ProcessManager;

  /** Starts a shell that has a child, and returns both process ids. */
  async function startParent(prelude = ''): Promise<[number, number]> {
    const script = `${prelude} sleep 100 & echo $!; wait`;
    await processes.start('gateway', { command: ['sh', '-c', script], env: {} }, '');
    await until(() => readLastLines(home, 'gateway', 1).length);
    return [processes.findRunning('gateway')!.pid, Number(readLastLines(home, 'gateway', 1)[0])];
  }

  beforeEach(() => {
    home = new Home(mkdtempSync(join(tmpdir(), 'huojia-processes-')));
    processes = new ProcessManager(home);
  });

  afterEach(async () => {
    for (const name of ['gateway', 'trimmer']) await processes.stop(name, 0);
    rmSync(home.folder, { recursive: true });
  });

  it('are killed, with their children, if they ignore SIGTERM', async () => {
    const pids = await startParent("trap '' TERM;");
    await processes.stop('gateway', 100);
    expect(pids.filter(readLiveProcess)).toEqual([]);
  });

  it('leave no orphans when stopped after a crash', async () => {
    const [parent, child] = await startParent();
    process.kill(parent, 'SIGKILL');
    await until(() => !processes.findRunning('gateway'));
    expect(readLiveProcess(child)).toBeDefined();
    await processes.stop('gateway', 100);
    expect(readLiveProcess(child)).toBeUndefined();
  });

  it('are not confused with another program that reuses a process id', async () => {
    const pids = await startParent();
    const record = JSON.parse(readFileSync(home.path('run/gateway.json'), 'utf8'));
    writeFileSync(home.path('run/list.json'), JSON.stringify({ ...record, startedAt: 'an earlier time' }));
    expect(processes.findRunning('list')).toBeUndefined();
    await processes.stop('list', 100);
    expect(pids.filter(readLiveProcess)).toEqual(pids);
  });

  it('are not stopped from a copy of the home', async () => {
    const pids = await startParent();
    cpSync(home.path('run'), home.path('copy/run'), { recursive: true });
    await new ProcessManager(new Home(home.path('copy'))).stop('gateway', 100);
    expect(pids.filter(readLiveProcess)).toEqual(pids);
  });

  it('have their logs trimmed, keeping the newest part', async () => {
    await processes.start('trimmer', logTrimmer(100, 0.05), '');
    const log = home.path('logs/list.log');
    writeFileSync(log, `${'old\n'.repeat(100)}newest\n`);
    await until(() => existsSync(`${log}.1`) && statSync(log).size === 0);
    expect(readFileSync(`${log}.1`, 'utf8')).toMatch(/^[^]{93}newest\n$/);
  });
});
