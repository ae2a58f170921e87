import { problem } from '@huojia/messages';
import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CommandError } from '../../../command-error';
import type { StackSettings } from '../../../home/stack-settings';
import { say } from '../../../terminal/language';
import { progress } from '../../../terminal/output';
import { cacheFolder, installOnce } from './cache';
import { download } from './download';
import { installOpenSearch, OPENSEARCH_VERSION } from './opensearch';

const PLUGIN = 'opensearch-security';
const VERSION = `${OPENSEARCH_VERSION}.0`;
const RELEASE_URL = `https://repo.maven.apache.org/maven2/org/opensearch/plugin/${PLUGIN}/${VERSION}/${PLUGIN}-${VERSION}.zip`;
const SHA512 =
  '89db39616847243fc02392c224164828caccd445ccf85143846ad1e382362f3cf1ce22f87052631eff1fa573dd1d0e6a2e12a54fe8947674cee552b10b736b8a';

/**
 * Returns an OpenSearch folder that has the security plugin, and links to the plain installation for the rest. The
 * plain one is left unchanged, because homes of an earlier release share it and could not start with the plugin.
 */
export async function installSecuredOpenSearch(
  settings: StackSettings,
  signal: AbortSignal,
): Promise<string> {
  const plain = await installOpenSearch(settings, signal);
  const cache = cacheFolder(settings);
  return installOnce(cache, `${PLUGIN}-${VERSION}`, signal, async (scratch) => {
    progress(`Installing OpenSearch's security plugin into ${cache} (44 MB, once)…`);
    const archive = join(scratch, 'plugin.zip');
    const hint = problem('command.mirrorAdvice', { kind: 'plugin', file: basename(RELEASE_URL) });
    const url = settings.HUOJIA_OPENSEARCH_SECURITY_URL ?? RELEASE_URL;
    if ((await download(url, archive, { signal, hint })) !== SHA512)
      throw new CommandError(problem('command.installFailed', { kind: 'pluginChecksum', advice: say(hint) }));

    const installed = join(scratch, 'opensearch');
    unpackPlugin(archive, join(installed, 'plugins', PLUGIN));
    // The links are relative, because the server may see the cache at another path.
    for (const part of ['bin', 'lib', 'modules'])
      symlinkSync(join('..', basename(plain), part), join(installed, part));
    return installed;
  });
}

function unpackPlugin(archive: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  // The archive's folders hold only sample configuration and scripts.
  const files = unzipSync(readFileSync(archive), { filter: ({ name }) => !name.includes('/') });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  // HUOJIA_OPENSEARCH_URL may name any patch release, and by default a plugin loads only in its exact version.
  const descriptor = join(folder, 'plugin-descriptor.properties');
  const anyPatch = `dependencies={ opensearch: "~${OPENSEARCH_VERSION.replace(/\d+$/, '0')}" }`;
  writeFileSync(descriptor, readFileSync(descriptor, 'utf8').replace(/^opensearch\.version=.*$/m, anyPatch));
}
