import TestSequencer from '@jest/test-sequencer';

/** These walk the whole shop, so they run before other specs have filled it. */
const WHOLE_SHOP = /(audit|capture|chaos|console-sync|on-redis-engine)\.spec\.ts$/;

/** A fixed order, so that a failure that depends on it can be repeated. */
export default class Sequencer extends TestSequencer {
  sort(tests) {
    const rank = ({ path }) => (!path.includes('/tools/e2e/') ? 0 : WHOLE_SHOP.test(path) ? 1 : 2);
    return tests.toSorted((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
  }
}
