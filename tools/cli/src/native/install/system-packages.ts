import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { CommandError } from '../../command-error';
import { readEnvFile } from '../../home/env-file';
import type { StackSettings } from '../../home/stack-settings';
import { progress } from '../../output';
import { runProgram } from '../../run-program';
import { cacheFolder, installOnce } from './cache';

const servers = ['mariadb-server', 'redis-server', 'rabbitmq-server', 'nginx'];
/** The versions that OpenSearch 2 runs on, in order of preference. */
const javaPackages = [17, 21, 11].map((version) => `openjdk-${version}-jre-headless`);
/** The servers and their libraries, but not the C library, which must match the system's loader. */
const unpacked =
  /^(?!libc6_|libc-bin|libc-gconv)(lib|zlib|openssl|mariadb|redis|rabbitmq|erlang|nginx|openjdk)/;

/** Unpacks the distribution's own packages into the cache. Nothing is installed system-wide or started. */
export function installSystemPackages(settings: StackSettings, signal: AbortSignal): Promise<string> {
  const { ID = 'linux', VERSION_ID = 'rolling' } = readEnvFile('/etc/os-release');
  const cache = cacheFolder(settings);
  return installOnce(cache, `servers-${ID}-${VERSION_ID}-${process.arch}`, signal, async (scratch) => {
    progress(`Installing MariaDB, Redis, RabbitMQ, nginx and Java into ${cache} (about 150 MB, once)…`);
    const archives = await download(scratch, settings.HUOJIA_APT_SOURCES, signal);
    const root = join(scratch, 'root');
    for (const archive of readdirSync(archives).filter((name) => unpacked.test(name))) {
      await runProgram('dpkg-deb', ['-x', join(archives, archive), root], { signal });
    }
    repointLinks(root, join(root, 'usr/lib/jvm'));
    relocateErlang(root);
    return root;
  });
}

async function download(scratch: string, sources: string | undefined, signal: AbortSignal): Promise<string> {
  for (const folder of ['lists', 'archives'])
    mkdirSync(join(scratch, folder, 'partial'), { recursive: true });
  // With an empty status, apt fetches every dependency, whatever this machine has today.
  writeFileSync(join(scratch, 'status'), '');
  const config = join(scratch, 'apt.conf');
  writeFileSync(
    config,
    [
      `Dir::State::lists "${scratch}/lists";`,
      `Dir::State::status "${scratch}/status";`,
      `Dir::State::extended_states "${scratch}/extended_states";`,
      `Dir::Cache "${scratch}";`,
      `Dir::Cache::archives "${scratch}/archives";`,
      ...(sources ? [`Dir::Etc::sourcelist "${sources}";`, 'Dir::Etc::sourceparts "-";'] : []),
      'Debug::NoLocking "true";',
      'Acquire::Retries "3";',
      'Acquire::Languages "none";',
      // The system's hooks act on the system's own lists and caches.
      ...['Pre-Invoke', 'Post-Invoke', 'Post-Invoke-Success'].map((hook) => `#clear APT::Update::${hook};`),
      '',
    ].join('\n'),
  );
  const remedy =
    'Check the network and the apt sources (Ubuntu needs "universe"), or set HUOJIA_APT_SOURCES to a sources.list file that names a mirror.';
  const apt = (program: string, ...args: string[]): Promise<string> =>
    runProgram(program, ['-c', config, ...args], { signal, remedy });

  // One broken third-party source fails the update, and does no harm if the packages are found.
  const complaint = await apt('apt-get', 'update', '-qq').then(
    () => `apt offers no Java 11, 17 or 21.\n${remedy}`,
    (error: unknown) => (error as Error).message,
  );
  const offered = (await apt('apt-cache', 'pkgnames', 'openjdk-')).split('\n');
  const java = javaPackages.find((name) => offered.includes(name));
  if (!java) throw new CommandError(complaint);
  await apt(
    'apt-get',
    'install',
    '-qq',
    '--yes',
    '--download-only',
    '--no-install-recommends',
    ...servers,
    java,
  );
  return join(scratch, 'archives');
}

/** Java's configuration is a set of absolute links into /etc. */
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

/** Debian's `erl` scripts have /usr/lib/erlang written into them. */
function relocateErlang(root: string): void {
  const erlang = join(root, 'usr/lib/erlang');
  for (const script of [join(erlang, 'bin/erl'), join(findEntry(erlang, /^erts-/), 'bin/erl')]) {
    if (!existsSync(script)) continue;
    writeFileSync(script, readFileSync(script, 'utf8').replace(/^(\s*ROOTDIR=).*$/gm, '$1"$$ERL_ROOTDIR"'));
  }
}

/** For names that hold a version or an architecture. */
export function findEntry(folder: string, pattern: RegExp): string {
  const name = readdirSync(folder).find((entry) => pattern.test(entry));
  if (name) return join(folder, name);
  throw new CommandError(
    `${folder} has nothing like ${pattern.source}. Delete Huojia's cache to install it again.`,
  );
}

export function libraryPath(root: string): string {
  const triplet = process.arch === 'arm64' ? 'aarch64-linux-gnu' : 'x86_64-linux-gnu';
  return [`usr/lib/${triplet}`, `lib/${triplet}`, 'usr/lib'].map((folder) => join(root, folder)).join(':');
}
