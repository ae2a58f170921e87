import { huojia, startTestHomes } from './test-homes.mjs';

/**
 * Jest's global set-up for service tests. It starts only the servers; a test that needs the search engine starts it.
 * HUOJIA_TEST_HOME is not used, because that shop's services would compete with the service under test.
 */
export default function startServers({ maxWorkers }) {
  return startTestHomes({ count: maxWorkers }, (upOptionsByHome) =>
    upOptionsByHome.map((options) => huojia('up', 'mysql', 'redis', 'rabbitmq', ...options)),
  );
}
