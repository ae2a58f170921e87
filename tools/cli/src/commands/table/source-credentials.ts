/**
 * A table search reads its rows from MySQL. The index in Redis stores the source's URL without the password, and the
 * full URL is kept here, in a file in the home.
 */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Home } from '../../home/home';

const FILE = 'table-sources.json';

function read(home: Home): Partial<Record<string, string>> {
  return existsSync(home.path(FILE))
    ? (JSON.parse(readFileSync(home.path(FILE), 'utf8')) as Record<string, string>)
    : {};
}

export function saveSourceUrl(home: Home, source: string, url: string): void {
  const scratch = home.path(`${FILE}.${process.pid}`);
  mkdirSync(home.folder, { recursive: true });
  writeFileSync(scratch, JSON.stringify({ ...read(home), [source]: url }, null, 2), { mode: 0o600 });
  renameSync(scratch, home.path(FILE));
}

export function findSourceUrl(home: Home, source: string): string {
  return read(home)[source] ?? source;
}
