import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

export default function stop() {
  const home = globalThis.temporaryHome;
  if (!home) return;
  execFileSync(process.execPath, ['tools/cli/bin/huojia.mjs', 'down', '--home', home], { stdio: 'ignore' });
  rmSync(home, { recursive: true, force: true });
}
