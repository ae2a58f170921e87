import { doesDockerAnswer, startContainers } from './test-containers.mjs';
import { huojia, startTestHomes } from './test-homes.mjs';

/**
 * Jest's global set-up for service tests. It starts only the servers: in containers where Docker answers, and otherwise
 * natively, where a test that needs the search engine starts it.
 * HUOJIA_TEST_HOME is not used, because that shop's services would compete with the service under test.
 */
export default function startServers({ maxWorkers }) {
  const usesContainers = process.env.HUOJIA_TEST_SERVERS !== 'native' && doesDockerAnswer();
  const withSearch = [undefined, 'apps/list'].includes(process.env.HUOJIA_TEST_ROOT);
  return startTestHomes({ count: maxWorkers }, (homes) =>
    homes.map(({ home, upOptions }) =>
      usesContainers
        ? startContainers(home, { withSearch })
        : huojia('up', 'mysql', 'redis', 'rabbitmq', ...upOptions),
    ),
  );
}
