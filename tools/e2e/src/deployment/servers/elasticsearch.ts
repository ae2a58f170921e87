import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { env, folder, java17, launch } from '../external-servers';
import { ELASTICSEARCH_VERSION, installElasticsearch } from './install-elasticsearch';
import { runInstaller } from './install-once';
import { giveToUnprivileged, unprivileged } from './unprivileged';

const PLUGIN_CLASS = 'SecurityIndexAnalysis';

/** Launches Elasticsearch with security on, and returns its URL with the password of the user `elastic`. */
export function launchElasticsearch(port: number): string {
  const home = join(folder, 'elasticsearch');
  cpSync(installElasticsearch(), home, { recursive: true });
  addPlugin(home);
  giveToUnprivileged(home);
  const asServer = {
    ...unprivileged,
    cwd: home,
    env: {
      ...env,
      ES_JAVA_HOME: java17,
      ES_JAVA_OPTS: '-Xms768m -Xmx768m -XX:TieredStopAtLevel=1',
      ES_TMPDIR: join(home, 'logs'),
    },
  };
  const password = randomUUID();
  execFileSync(
    join(home, 'bin/elasticsearch-keystore'),
    ['add', '--force', '--stdin', 'bootstrap.password'],
    {
      ...asServer,
      input: password,
    },
  );
  const options = {
    'discovery.type': 'single-node',
    'xpack.security.enabled': true,
    'network.host': '127.0.0.1',
    'http.port': port,
    'transport.port': port + 1,
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const args = Object.entries(options).map(([name, value]) => `-E${name}=${value}`);
  // The launcher runs the server as its child, and waits for it to stop only after SIGTERM.
  launch(join(home, 'bin/elasticsearch'), args, { ...asServer, killSignal: 'SIGTERM' });
  return `http://elastic:${password}@127.0.0.1:${port}`;
}

/** Waits for the server, and returns the encoded form of a new API key that has only these privileges. */
export function createApiKey(url: string, privileges: object): string {
  const body = JSON.stringify({ name: 'huojia', role_descriptors: { huojia: privileges } });
  const retries = ['--retry', '120', '--retry-delay', '1', '--retry-all-errors'];
  const request = ['-H', 'content-type: application/json', '-d', body, `${url}/_security/api_key`];
  const response = execFileSync('curl', ['-fs', '--noproxy', '*', ...retries, ...request]);
  return JSON.parse(String(response)).encoded;
}

function addPlugin(home: string): void {
  const classes = join(folder, 'plugin-classes');
  const plugin = join(home, 'plugins/security-index-analysis');
  mkdirSync(plugin);
  const source = join(__dirname, `${PLUGIN_CLASS}.java`);
  runInstaller('javac', ['--release', '17', '-proc:none', '-cp', `${home}/lib/*`, '-d', classes, source]);
  runInstaller('jar', ['--create', '--file', join(plugin, 'plugin.jar'), '-C', classes, '.']);
  const descriptor = [
    'name=security-index-analysis',
    'description=The analysis that the security index names',
    'version=1',
    `classname=${PLUGIN_CLASS}`,
    'java.version=17',
    `elasticsearch.version=${ELASTICSEARCH_VERSION}`,
  ];
  writeFileSync(join(plugin, 'plugin-descriptor.properties'), descriptor.join('\n'));
}
