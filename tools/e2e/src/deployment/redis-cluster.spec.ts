/** Reruns specs on a Redis Cluster of three masters. A test that stops or freezes Redis affects one of them. */
import { runSpecs, somePort, startOwnShop } from '@huojia/testkit/own-shop';
import { runServiceSpecs } from '@huojia/testkit/run-service-specs';
import { launch, runWithRetries, terminate } from './external-servers';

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
runWithRetries('usr/bin/redis-cli', ['-a', 'p@ss', '--cluster', 'create', ...addresses, '--cluster-yes']);

startOwnShop([], { EXTERNAL_REDIS_URL: `redis://:p%40ss@${addresses[0]}?cluster=${addresses.slice(1)}` });
const { call } = jest.requireActual('@huojia/testkit/api');
const { eventually } = jest.requireActual('@huojia/testkit/eventually');
const { outerServers, settings } = jest.requireActual('@huojia/testkit/home');

outerServers.redis = {
  // The stop waits for a service to notice, because until then it correctly keeps using the other two nodes.
  async stop() {
    await terminate(node, 'SIGTERM');
    await eventually(async () =>
      expect((await call(`${settings.ACTIVITY_URL}/health/ready`)).data.dependencies.redis).toBe('down'),
    );
  },
  start: () => (node = startNode(first)),
  signal: (name) => node.kill(name),
};

runSpecs('slow/caching slow/search-cache sales feed slow/hot-score shoppers item search slow/outages');
runServiceSpecs('user', 'shoppers posts feed');
runServiceSpecs('item', 'page-cache');
runServiceSpecs('list', 'search hot-score slow/roles');
runServiceSpecs('activity', 'buying sales orders');
