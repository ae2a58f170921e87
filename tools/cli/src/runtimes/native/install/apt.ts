import { problem } from '@huojia/messages';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../../../command-error';
import { readEnvFile } from '../../../home/env-file';
import type { StackSettings } from '../../../home/stack-settings';
import { runProgram } from '../../../run-program';
import { say } from '../../../terminal/language';

/** For each package, its acceptable names in order of preference. */
type PackageAlternatives = readonly (readonly string[])[];

interface UnpackOptions {
  scratch: string;
  settings: StackSettings;
  signal: AbortSignal;
}

/**
 * Names the distribution, version and architecture, since packages work only on the system that they were built for.
 */
export function systemName(): string {
  const { ID = 'linux', VERSION_ID = 'rolling' } = readEnvFile('/etc/os-release');
  return `${ID}-${VERSION_ID}-${process.arch}`;
}

/**
 * Downloads packages with all their dependencies, and unpacks the archives whose names match. It does not need root.
 */
export async function unpackPackages(
  wanted: PackageAlternatives,
  archivesToUnpack: RegExp,
  options: UnpackOptions,
): Promise<string> {
  const archives = await download(wanted, options);
  const root = join(options.scratch, 'root');
  for (const archive of readdirSync(archives).filter((name) => archivesToUnpack.test(name))) {
    await runProgram('dpkg-deb', ['-x', join(archives, archive), root], { signal: options.signal });
  }
  return root;
}

async function download(
  wanted: PackageAlternatives,
  { scratch, settings, signal }: UnpackOptions,
): Promise<string> {
  const sources = settings.HUOJIA_APT_SOURCES;
  for (const folder of ['lists', 'archives'])
    mkdirSync(join(scratch, folder, 'partial'), { recursive: true });
  // With an empty dpkg status file, apt downloads every dependency, even those already installed on this machine.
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
  const hint = problem('command.mirrorAdvice', { kind: 'apt' });
  const apt = (program: string, ...args: string[]): Promise<string> =>
    runProgram(program, ['-c', config, ...args], { signal, hint });

  // One broken third-party source fails the update, and does no harm if the packages are found.
  const updateError = await apt('apt-get', 'update', '-qq').then(
    () => say(hint),
    (error: unknown) => (error as Error).message,
  );
  const packages: string[] = [];
  for (const names of wanted) {
    const available = await Promise.all(names.map((name) => apt('apt-cache', 'pkgnames', name)));
    const found = names.find((name, index) => available[index]?.split('\n').includes(name));
    if (!found)
      throw new CommandError(
        problem('command.installFailed', { kind: 'noPackage', names: [...names], advice: updateError }),
      );
    packages.push(found);
  }
  await apt('apt-get', 'install', '-qq', '--yes', '--download-only', '--no-install-recommends', ...packages);
  return join(scratch, 'archives');
}
