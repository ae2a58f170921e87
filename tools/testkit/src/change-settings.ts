import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { home, up } from './home';

/** Adds settings to the shop's `.env` and applies them. Returns a function that undoes the change. */
export async function changeSettings(changed) {
  const path = join(home, '.env');
  const before = readFileSync(path, 'utf8');
  const lines = Object.entries(changed).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(path, before + lines.join(''));
  await up();
  return () => {
    writeFileSync(path, before);
    return up();
  };
}
