/** Three Redis masters. Where a test stops or freezes Redis, it is one of them. */
import { runSpecs, somePort, startOwnShop } from '@huojia/testkit/own-shop';
import { end, launch, runToEnd } from './external-servers';

const first = somePort();
const ports = [first, first + 1, first + 2];
const startNode = (port) =>
  launch('usr/bin/redis-server', [
    ...['--bind', '127.0.0.1', '--port', port, '--requirepass', 'p@ss', '--save', ''],
    ...['--appendonly', 'yes', '--appendfilename', `${port}.aof`],
    ...['--cluster-enabled', 'yes', '--cluster-config-file', `${port}.conf`, '--cluster-port', port + 10],
  ]);
let [node] = ports.map(startNode);
const addresses = ports.map((port) => `127.0.0.1:${port}`);
runToEnd('usr/bin/redis-cli', ['-a', 'p@ss', '--cluster', 'create', ...addresses, '--cluster-yes']);

startOwnShop([], { EXTERNAL_REDIS_URL: `redis://:p%40ss@${addresses[0]}?cluster=${addresses.slice(1)}` });
const { call } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { outerServers, settings } = jest.requireActual('@huojia/testkit/home');

outerServers.redis = {
  // Until a service has noticed, it rightly goes on with the other two.
  async stop() {
    await end(node, 'SIGTERM');
    await eventually(async () =>
      expect((await call(`${settings.ACTIVITY_URL}/health/ready`)).data.dependencies.redis).toBe('down'),
    );
  },
  start: () => (node = startNode(first)),
  signal: (name) => node.kill(name),
};

runSpecs('caching search-cache sales feed hot-score shoppers item search outages');
