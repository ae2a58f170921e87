import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installOnce, runInstaller } from './install-once';
import { runDependencyGoal } from './maven';

export const ELASTICSEARCH_VERSION = '8.19.4';
const SHA256 = '553088b4c0f60f04d7c63da609aaeae372c483159f4fb8013599e91233aab0de';

/**
 * Installs the build that Elastic publishes on Maven Central for testing plugins, and returns its home. It is the whole
 * server with security, but it has no JDK and none of the optional modules: no `GET /`, `_reindex` or scripts.
 */
export function installElasticsearch(): string {
  const name = `elasticsearch-${ELASTICSEARCH_VERSION}`;
  return installOnce(name, (scratch) => {
    runDependencyGoal('copy', [
      `-Dartifact=org.elasticsearch.distribution.integ-test-zip:elasticsearch:${ELASTICSEARCH_VERSION}:zip`,
      `-DoutputDirectory=${scratch}`,
    ]);
    const archive = join(scratch, `${name}.zip`);
    if (hash('sha256', readFileSync(archive)) !== SHA256)
      throw new Error(`${name}.zip does not match its SHA-256 checksum.`);
    runInstaller('unzip', ['-q', archive, '-d', scratch]);
    return join(scratch, name);
  });
}
