import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

export default function stop() {
  for (const home of globalThis.temporaryHomes.splice(0)) {
    spawnSync(process.execPath, ['tools/cli/bin/huojia.mjs', 'down', '--home', home], { stdio: 'ignore' });
    rmSync(home, { recursive: true, force: true });
  }
}
