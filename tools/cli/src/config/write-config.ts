import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Home } from '../home/home';

/** The `config` folder keeps other users out. What is in it is readable, for the users inside containers. */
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
