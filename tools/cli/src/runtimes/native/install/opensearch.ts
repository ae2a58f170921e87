import { problem } from '@huojia/messages';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../../../command-error';
import type { StackSettings } from '../../../home/stack-settings';
import { isOnPath, runProgram } from '../../../run-program';
import { progress } from '../../../terminal/output';
import { cacheFolder, installOnce } from './cache';
import { download } from './download';

export const OPENSEARCH_VERSION = '2.19.1';
// Without its bundled JDK the archive is pure Java, so it serves every architecture.
const RELEASE_URL = `https://artifacts.opensearch.org/releases/core/opensearch/${OPENSEARCH_VERSION}/opensearch-min-${OPENSEARCH_VERSION}-linux-x64.tar.gz`;
const hint = problem('command.mirrorAdvice', { kind: 'archive' });

/** Installs OpenSearch from conda or its release archive, because Debian and Ubuntu do not package it. */
export function installOpenSearch(settings: StackSettings, signal: AbortSignal): Promise<string> {
  const cache = cacheFolder(settings);
  return installOnce(cache, `opensearch-${OPENSEARCH_VERSION}`, signal, async (scratch) => {
    const conda = settings.HUOJIA_OPENSEARCH_URL
      ? undefined
      : ['micromamba', 'mamba', 'conda'].find(isOnPath);
    progress(
      `Installing OpenSearch ${OPENSEARCH_VERSION} into ${cache} ${conda ? `with ${conda}` : 'from its archive'} (once)…`,
    );
    const installed = conda
      ? await fromConda(conda, settings.HUOJIA_CONDA_CHANNEL, scratch, signal)
      : await fromArchive(settings, scratch, signal);
    mkdirSync(join(installed, 'plugins'), { recursive: true });
    return installed;
  });
}

async function fromConda(
  conda: string,
  channel: string,
  scratch: string,
  signal: AbortSignal,
): Promise<string> {
  const prefix = join(scratch, 'conda');
  // The package is the same everywhere, but its dependency on a JDK cannot be solved on Arm.
  const platform = conda === 'micromamba' ? ['--platform', 'linux-64'] : [];
  const source = ['--override-channels', '-c', channel, ...platform];
  await runProgram(
    conda,
    ['create', '-y', '-q', '-p', prefix, ...source, '--no-deps', `opensearch=${OPENSEARCH_VERSION}`],
    {
      env: { ...process.env, CONDA_SUBDIR: 'linux-64' },
      signal,
      hint: problem('command.mirrorAdvice', { kind: 'conda' }),
    },
  );
  // The files are copied, because conda links them to its own cache, whose permissions we must not change.
  const installed = join(scratch, 'opensearch');
  await runProgram('cp', ['-RL', join(prefix, 'libexec/opensearch'), installed], { signal });
  return installed;
}

async function fromArchive(settings: StackSettings, scratch: string, signal: AbortSignal): Promise<string> {
  const url = settings.HUOJIA_OPENSEARCH_URL ?? RELEASE_URL;
  const archive = join(scratch, 'opensearch.tar.gz');
  const expected = settings.HUOJIA_OPENSEARCH_SHA512 ?? (await publishedChecksum(url, scratch, signal));
  if ((await download(url, archive, { signal, hint })) !== expected.toLowerCase()) {
    throw new CommandError(problem('command.installFailed', { kind: 'archiveChecksum' }));
  }
  const installed = join(scratch, 'opensearch');
  mkdirSync(installed);
  const options = [
    '--strip-components=1',
    '--no-same-owner',
    '--anchored',
    '--no-wildcards-match-slash',
    '--exclude=*/jdk',
  ];
  await runProgram('tar', ['-xzf', archive, '-C', installed, ...options], { signal });
  return installed;
}

async function publishedChecksum(url: string, scratch: string, signal: AbortSignal): Promise<string> {
  const path = join(scratch, 'sha512');
  await download(`${url}.sha512`, path, { signal, hint });
  return readFileSync(path, 'utf8').trim().slice(0, 128);
}
