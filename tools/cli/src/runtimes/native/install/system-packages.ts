import { problem } from '@huojia/messages';
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { CommandError } from '../../../command-error';
import type { StackSettings } from '../../../home/stack-settings';
import { progress } from '../../../terminal/output';
import { systemName, unpackPackages } from './apt';
import { cacheFolder, installOnce } from './cache';

const servers = ['mariadb-server', 'redis-server', 'rabbitmq-server', 'nginx'];
/** The versions that OpenSearch 2 runs on, in order of preference. */
const javaPackages = [17, 21, 11].map((version) => `openjdk-${version}-jre-headless`);
/** Matches the servers and their libraries, but not the C library, which must match the system's loader. */
const archivesToUnpack =
  /^(?!libc6_|libc-bin|libc-gconv)(lib|zlib|openssl|mariadb|redis|rabbitmq|erlang|nginx|openjdk)/;

/** Unpacks the distribution's own packages into the cache. Nothing is installed system-wide or started. */
export function installSystemPackages(settings: StackSettings, signal: AbortSignal): Promise<string> {
  const cache = cacheFolder(settings);
  return installOnce(cache, `servers-${systemName()}`, signal, async (scratch) => {
    progress(`Installing MariaDB, Redis, RabbitMQ, nginx and Java into ${cache} (about 150 MB, once)…`);
    const root = await unpackPackages([...servers.map((name) => [name]), javaPackages], archivesToUnpack, {
      scratch,
      settings,
      signal,
    });
    repointLinks(root, join(root, 'usr/lib/jvm'));
    relocateErlang(root);
    return root;
  });
}

/** Java's configuration files are absolute links into /etc. This points them into the unpacked tree instead. */
function repointLinks(root: string, folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) repointLinks(root, path);
    if (!entry.isSymbolicLink() || !readlinkSync(path).startsWith('/')) continue;
    const target = join(root, readlinkSync(path));
    rmSync(path);
    if (existsSync(target)) symlinkSync(relative(dirname(path), target), path);
  }
}

/** Debian's `erl` scripts hard-code /usr/lib/erlang. This makes them read ERL_ROOTDIR instead. */
function relocateErlang(root: string): void {
  const erlang = join(root, 'usr/lib/erlang');
  for (const script of [join(erlang, 'bin/erl'), join(findEntry(erlang, /^erts-/), 'bin/erl')]) {
    if (!existsSync(script)) continue;
    writeFileSync(script, readFileSync(script, 'utf8').replace(/^(\s*ROOTDIR=).*$/gm, '$1"$$ERL_ROOTDIR"'));
  }
}

/** Finds a file or folder whose exact name depends on a version or an architecture. */
export function findEntry(folder: string, pattern: RegExp): string {
  const name = readdirSync(folder).find((entry) => pattern.test(entry));
  if (name) return join(folder, name);
  throw new CommandError(
    problem('command.programMissing', { kind: 'notInCache', folder, pattern: pattern.source }),
  );
}

export const javaHome = (root: string): string => findEntry(join(root, 'usr/lib/jvm'), /^java-\d+-openjdk/);

export function libraryPath(root: string): string {
  const triplet = process.arch === 'arm64' ? 'aarch64-linux-gnu' : 'x86_64-linux-gnu';
  return [`usr/lib/${triplet}`, `lib/${triplet}`, 'usr/lib'].map((folder) => join(root, folder)).join(':');
}
