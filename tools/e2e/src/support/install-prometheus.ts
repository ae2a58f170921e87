import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installOnce, runInstaller } from '../deployment/servers/install-once';

/** Unpacks the distribution's Prometheus, and returns the folder of its programs. It needs no root. */
export function installPrometheus() {
  const root = installOnce('prometheus', (scratch) => {
    mkdirSync(join(scratch, 'lists/partial'), { recursive: true });
    const options = ['-qq', '-o', `Dir::State::lists=${scratch}/lists`, '-o', `Dir::Cache=${scratch}`];
    // One broken third-party source fails the update, and does no harm if the packages are found.
    const script =
      'apt-get "$@" update; apt-get "$@" download "?exact-name(prometheus)|?exact-name(promtool)"';
    execFileSync('sh', ['-c', script, 'sh', ...options], { cwd: scratch, stdio: 'pipe' });
    for (const archive of readdirSync(scratch).filter((name) => name.endsWith('.deb')))
      runInstaller('dpkg-deb', ['-x', join(scratch, archive), join(scratch, 'root')]);
    return join(scratch, 'root');
  });
  return join(root, 'usr/bin');
}
