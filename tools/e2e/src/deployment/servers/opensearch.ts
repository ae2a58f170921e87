import type { ChildProcess } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, java17, launch, openSearch } from '../external-servers';
import { installOpenSearch3 } from './install-opensearch-3';
import { giveToUnprivileged, unprivileged } from './unprivileged';

interface Installation {
  home: string;
  javaHome: string;
  javaFlags?: string[];
}

export const OPENSEARCH_2: Installation = { home: openSearch, javaHome: java17 };

export function openSearch3(): Installation {
  const { home, javaHome } = installOpenSearch3();
  return { home, javaHome, javaFlags: [`-javaagent:${home}/agent/opensearch-agent.jar`] };
}

/** Launches a node without security. A node that is launched again under the same name finds its data. */
export function launchOpenSearch(
  { home, javaHome, javaFlags = [] }: Installation,
  name: string,
  options: Record<string, unknown>,
): ChildProcess {
  const nodeFolder = join(folder, name);
  mkdirSync(nodeFolder, { recursive: true });
  writeFileSync(join(nodeFolder, 'opensearch.yml'), '');
  writeFileSync(join(nodeFolder, 'log4j2.properties'), '');
  giveToUnprivileged(nodeFolder);
  const allOptions = {
    'node.name': name,
    'network.host': '127.0.0.1',
    'cluster.routing.allocation.disk.threshold_enabled': false,
    'path.data': join(nodeFolder, 'data'),
    'path.logs': join(nodeFolder, 'logs'),
    ...options,
  };
  return launch(
    join(javaHome, 'bin/java'),
    [
      '-Xms512m',
      '-Xmx512m',
      '-XX:TieredStopAtLevel=1',
      '-Dlog4j2.disable.jmx=true',
      ...javaFlags,
      `-Djava.io.tmpdir=${nodeFolder}`,
      `-Dopensearch.path.home=${home}`,
      `-Dopensearch.path.conf=${nodeFolder}`,
      '-Dopensearch.distribution.type=tar',
      '-cp',
      `${home}/lib/*`,
      'org.opensearch.bootstrap.OpenSearch',
      ...Object.entries(allOptions).map(([option, value]) => `-E${option}=${value}`),
    ],
    unprivileged,
  );
}

/** The options of a cluster of one node, which serves HTTP on this port. */
export const singleNode = (port: number): Record<string, unknown> => ({
  'discovery.type': 'single-node',
  'http.port': port,
  'transport.port': port + 1,
});
