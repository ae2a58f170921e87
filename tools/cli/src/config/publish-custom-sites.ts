import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { badSetting } from '../home/bad-setting';
import type { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';

/** Copies the merchant's own storefront and admin (STOREFRONT_DIR and ADMIN_DIR) to where the gateway serves them. */
export function publishCustomSites(home: Home): void {
  const stack = readStackSettings(home.settings());
  for (const [setting, name] of [
    ['STOREFRONT_DIR', 'storefront'],
    ['ADMIN_DIR', 'manage'],
  ] as const) {
    const from = stack[setting];
    const to = home.path('config/gateway/own', name);
    if (from === undefined) rmSync(to, { recursive: true, force: true });
    else if (existsSync(join(from, 'package.json')) || !existsSync(join(from, 'index.html'))) {
      throw badSetting({ setting, kind: 'notBuiltSite', path: from });
    } else mirrorFolder(from, to);
  }
  if (existsSync(home.path('config/gateway/own'))) chmodSync(home.path('config/gateway/own'), 0o755);
}

/** Makes `to` a copy of `from`. Dot files, such as .env and .git, are skipped, and symbolic links are not followed. */
function mirrorFolder(from: string, to: string): void {
  if (statSync(to, { throwIfNoEntry: false })?.isFile()) rmSync(to);
  mkdirSync(to, { recursive: true });
  chmodSync(to, 0o755);
  const entries = readdirSync(from, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  // Subfolders are copied first, so that no page is served before the scripts that it loads.
  for (const { name } of entries.filter((entry) => entry.isDirectory()))
    mirrorFolder(join(from, name), join(to, name));
  for (const { name } of entries.filter((entry) => entry.isFile())) {
    const partial = join(to, '.partial');
    copyFileSync(join(from, name), partial);
    chmodSync(partial, 0o644);
    if (statSync(join(to, name), { throwIfNoEntry: false })?.isDirectory())
      rmSync(join(to, name), { recursive: true });
    renameSync(partial, join(to, name));
  }
  const names = new Set(entries.map(({ name }) => name));
  for (const name of readdirSync(to)) if (!names.has(name)) rmSync(join(to, name), { recursive: true });
}
