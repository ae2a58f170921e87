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
import { CommandError } from '../command-error';
import type { Home } from '../home/home';
import { readStackSettings } from '../home/stack-settings';

/** Copies the shop's own built storefront and admin to where the gateway of either runtime can read them. */
export function publishCustomSites(home: Home): void {
  const stack = readStackSettings(home.settings());
  for (const [setting, name] of [
    ['STOREFRONT_DIR', 'storefront'],
    ['ADMIN_DIR', 'manage'],
  ] as const) {
    const [from, to] = [stack[setting], home.path('config/gateway/own', name)];
    if (from === undefined) rmSync(to, { recursive: true, force: true });
    else if (existsSync(join(from, 'package.json')) || !existsSync(join(from, 'index.html'))) {
      throw new CommandError(
        `Bad setting. ${setting}: ${from} is not a built site. Give the folder that the build wrote, often dist.`,
      );
    } else mirrorFolder(from, to);
  }
  if (existsSync(home.path('config/gateway/own'))) chmodSync(home.path('config/gateway/own'), 0o755);
}

/** Without dot files, such as .env and .git, and without following links. */
function mirrorFolder(from: string, to: string): void {
  if (statSync(to, { throwIfNoEntry: false })?.isFile()) rmSync(to);
  mkdirSync(to, { recursive: true });
  chmodSync(to, 0o755);
  const entries = readdirSync(from, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  // Scripts before the pages that name them.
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
