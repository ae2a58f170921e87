import { huojia, startTestHomes } from './test-homes.mjs';

/** Jest's global set-up for end-to-end tests. It starts a whole shop for each worker, and finds or installs a browser. */
export default function startShops({ maxWorkers }) {
  return startTestHomes({ count: maxWorkers, keptHome: process.env.HUOJIA_TEST_HOME }, (homes) => [
    huojia('test-browser', '--json'),
    ...homes.map(({ upOptions }) => huojia('up', ...upOptions)),
  ]);
}
