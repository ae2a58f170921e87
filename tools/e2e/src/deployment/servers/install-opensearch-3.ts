import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { installOnce, runInstaller } from './install-once';

const VERSION = '3.5.0';

/** Installs OpenSearch 3 from conda-forge, with the Java 21 that it needs. */
export function installOpenSearch3(): { home: string; javaHome: string } {
  const installed = installOnce(`opensearch-${VERSION}`, (scratch) => {
    const prefix = join(scratch, 'conda');
    const channel = ['--override-channels', '-c', process.env.HUOJIA_CONDA_CHANNEL ?? 'conda-forge'];
    // The files are copied, because conda links them to its own cache, whose permissions we must not change.
    const create = ['create', '-y', '-q', '--always-copy', '-p', prefix, ...channel];
    runInstaller('micromamba', [...create, `opensearch=${VERSION}`, 'openjdk=21']);
    mkdirSync(join(prefix, 'libexec/opensearch/plugins'), { recursive: true });
    return prefix;
  });
  return { home: join(installed, 'libexec/opensearch'), javaHome: join(installed, 'lib/jvm') };
}
