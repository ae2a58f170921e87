/**
 * A backup is a gzipped tar file with a manifest, a dump of the four databases, and the home's own files. gzip's
 * checksum and length cover all of it, so a damaged or truncated file is detected.
 */
import { problem } from '@huojia/messages';
import { createReadStream, createWriteStream, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { gt } from 'semver';
import { z } from 'zod';
import { checkoutRoot } from '../checkout';
import { CommandError } from '../command-error';
import type { Home } from '../home/home';
import { engineNames, MAX_REPLICAS } from '../home/process-names';

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const DUMP = 'databases.sql.gz';
/** These are archived as they are, if the home has them. */
export const HOME_ENTRIES = ['.env', 'table-sources.json', 'files', 'models'] as const;
const MAX_MANIFEST_BYTES = 64 * 1024;

const Origin = z.object({ format: z.int(), release: z.string().regex(/^\d+\.\d+\.\d+/) });
const Manifest = Origin.extend({
  time: z.iso.datetime(),
  mysql: z.enum(['MariaDB', 'MySQL']),
  engine: z.enum(engineNames),
  replicas: z.int().min(1).max(MAX_REPLICAS),
  hasDemo: z.boolean(),
});
export type Manifest = z.infer<typeof Manifest>;

export const currentRelease = (): string =>
  (JSON.parse(readFileSync(join(checkoutRoot, 'package.json'), 'utf8')) as { version: string }).version;

/** @param scratch a folder that holds the manifest and the dump */
export async function writeArchive(
  path: string,
  home: Home,
  scratch: string,
  signal: AbortSignal,
): Promise<void> {
  const { create } = await import('tar');
  const entries = [
    join(scratch, MANIFEST),
    join(scratch, DUMP),
    ...HOME_ENTRIES.filter((name) => existsSync(home.path(name))).flatMap((name) =>
      name === 'files' ? listServedFiles(home) : name,
    ),
  ];
  const prefix = `${scratch.slice(1)}/`;
  const tar = create(
    {
      cwd: home.folder,
      portable: true,
      // A link's target would be missing on another machine.
      follow: true,
      onWriteEntry: (entry) => {
        if (entry.path.startsWith(prefix)) entry.path = entry.path.slice(prefix.length);
      },
    },
    entries,
  );
  // The dump is compressed already.
  await pipeline(
    tar,
    createGzip({ level: 1 }),
    createWriteStream(path, { mode: 0o600, flags: 'wx', flush: true }),
    { signal },
  );
}

/** Links are left out. The gateway refuses to follow them, but it would serve a restored copy of their target. */
function listServedFiles(home: Home, folder = 'files'): string[] {
  // Node's `recursive` option is not used, because some versions follow links to folders with it.
  return readdirSync(home.path(folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return listServedFiles(home, path);
    return entry.isFile() ? [path] : [];
  });
}

/** Reads the whole archive without writing anything. Throws unless it is an intact backup that this release can load. */
export async function verifyArchive(path: string, signal: AbortSignal): Promise<Manifest> {
  const { Parser } = await import('tar');
  const names = new Set<string>();
  const manifest: Buffer[] = [];
  const parser = new Parser({
    strict: true,
    onReadEntry: (entry) => {
      names.add(entry.path);
      if (entry.path === MANIFEST && entry.size <= MAX_MANIFEST_BYTES)
        entry.on('data', (chunk) => manifest.push(chunk));
      else entry.resume();
    },
  });
  try {
    await pipeline(createReadStream(path), createGunzip(), parser, { signal });
  } catch (error) {
    if (signal.aborted || 'syscall' in (error as Error)) throw error;
    throw new CommandError(
      problem('command.badArchive', { kind: 'damaged', path, detail: (error as Error).message }),
    );
  }
  const missing = [MANIFEST, DUMP, '.env'].find((name) => !names.has(name));
  if (missing)
    throw new CommandError(problem('command.badArchive', { kind: 'incomplete', path, entry: missing }));
  return parseManifest(path, Buffer.concat(manifest).toString());
}

function parseManifest(path: string, text: string): Manifest {
  try {
    const content: unknown = JSON.parse(text);
    const { format, release } = Origin.parse(content);
    if (format > FORMAT || gt(release, currentRelease()))
      throw new CommandError(problem('command.badArchive', { kind: 'newer', path, release }));
    return Manifest.parse(content);
  } catch (error) {
    throw error instanceof CommandError
      ? error
      : new CommandError(problem('command.badArchive', { kind: 'foreign', path, entry: MANIFEST }));
  }
}

export async function extractArchive(path: string, folder: string): Promise<void> {
  const { extract } = await import('tar');
  await extract({ file: path, cwd: folder, strict: true, preserveOwner: false });
}
