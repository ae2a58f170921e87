import { huojia, withTestHomes } from './test-homes.mjs';

/** For the tests of one service: only the servers. A test that needs the search engine starts it too. */
export default function startServers(config) {
  return withTestHomes(config, (homes) =>
    homes.map((options) => huojia('up', 'mysql', 'redis', 'rabbitmq', ...options)),
  );
}
