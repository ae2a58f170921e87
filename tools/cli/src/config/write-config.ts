import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Home } from '../home/home';

/**
 * Writes files into the home's `config` folder. The folder itself is closed to other users, but its contents are
 * world-readable, because the containers that mount them run as other users.
 */
export function writeConfig(home: Home, files: Readonly<Record<string, string>>): void {
  for (const [name, content] of Object.entries(files)) {
    const path = home.path('config', name);
    mkdirSync(home.path('config'), { recursive: true, mode: 0o700 });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    chmodSync(path, 0o644);
    chmodSync(dirname(path), 0o755);
  }
}
