import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

/** A tab that was opened before an upgrade still requests its own build's scripts, so they are kept this long. */
const KEEP_REPLACED_MS = 7 * 86_400_000;

/**
 * Copies a build's files into a folder that is being served, and deletes those that left the build over a week ago.
 * @param markers a folder with an empty file for each file that has left the build, whose time says when it did
 * @param editPage changes each HTML file as it is copied
 */
export function publishFolder(
  from: string,
  to: string,
  markers: string,
  editPage = (html: string): string => html,
): void {
  mkdirSync(to, { recursive: true });
  mkdirSync(markers, { recursive: true });
  // The gateway's user inside its container must be able to read the folder, whatever the umask.
  chmodSync(to, 0o755);
  const current = new Set(filesIn(from));
  for (const name of current) {
    const partial = join(to, `${name}.partial`);
    if (name.endsWith('.html')) writeFileSync(partial, editPage(readFileSync(join(from, name), 'utf8')));
    else copyFileSync(join(from, name), partial);
    chmodSync(partial, 0o644);
    renameSync(partial, join(to, name));
    rmSync(join(markers, name), { force: true });
  }
  for (const name of filesIn(to).filter((each) => !current.has(each))) {
    const marker = join(markers, name);
    if (!existsSync(marker)) writeFileSync(marker, '');
    if (statSync(marker).mtimeMs > Date.now() - KEEP_REPLACED_MS) continue;
    rmSync(join(to, name));
    rmSync(marker);
  }
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
}
