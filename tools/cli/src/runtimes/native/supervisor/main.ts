/**
 * The supervisor of a native home, which runs in the home's folder. It is our own because the usual ones do not fit:
 * systemd needs root or a user session, supervisord needs Python, runit and s6 have no back-off, and PM2 is under the
 * AGPL. The processes are not its children, so replacing or killing it stops none of them.
 */
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Home } from '../../../home/home';
import { ProcessManager } from '../process-manager';
import { restartCrashed } from './restart-crashed';
import { SUPERVISOR } from './supervisor-launch';

const POLL_MS = 250;

async function supervise(home: Home): Promise<void> {
  const { records } = new ProcessManager(home);
  const parent = process.ppid;
  // The parent shell is supervised too. Once it has been replaced, the new shell runs a new supervisor.
  const isCurrent = (): boolean => process.ppid === parent || records.read(SUPERVISOR)?.pid === parent;
  while (existsSync(home.path('run')) && isCurrent()) {
    await restartCrashed(home);
    await sleep(POLL_MS);
  }
}

void supervise(new Home(process.cwd()));
