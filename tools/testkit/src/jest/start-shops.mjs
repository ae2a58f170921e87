import { huojia, withTestHomes } from './test-homes.mjs';

/** For the end-to-end tests: whole shops, and a browser. */
export default function startShops(config) {
  return withTestHomes(config, (homes) => [
    huojia('test-browser', '--json'),
    ...homes.map((options) => huojia('up', ...options)),
  ]);
}
