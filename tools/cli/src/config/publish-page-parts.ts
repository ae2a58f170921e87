import { chmodSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes what comes before and after a page's title. The gateway puts the head that item writes between the two. */
export function publishPageParts(page: string, folder: string): void {
  const [start, end] = readFileSync(page, 'utf8').split(/<title>[^<]*<\/title>/);
  if (start === undefined || end === undefined) throw new Error(`${page} has no title`);
  mkdirSync(folder, { recursive: true });
  // The gateway's user inside its container must be able to read them, whatever the umask.
  chmodSync(folder, 0o755);
  for (const [name, html] of Object.entries({ start, end })) {
    const partial = join(folder, `${name}.partial`);
    writeFileSync(partial, html);
    chmodSync(partial, 0o644);
    renameSync(partial, join(folder, `${name}.html`));
  }
}
