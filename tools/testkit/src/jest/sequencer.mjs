import TestSequencer from '@jest/test-sequencer';

/** These specs read every SKU of the shop, so they run before other specs have filled it. */
const WHOLE_SHOP = /(audit|capture|chaos|console-sync|on-redis-engine)\.spec\.ts$/;

/** Runs the specs in a fixed order, so that a failure that depends on the order can be reproduced. */
export default class Sequencer extends TestSequencer {
  sort(tests) {
    const rank = ({ path }) => (!path.includes('/tools/e2e/') ? 0 : WHOLE_SHOP.test(path) ? 1 : 2);
    return tests.toSorted((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
  }
}
