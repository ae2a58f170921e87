import { root } from '@huojia/testkit/home';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

const TIMEOUT_MS = 400_000;

describe('npm run chaos', () => {
  // The run starts its own shop, because the other tests' audits and rebuilds would hide the drift that it looks for.
  it(
    'loses nothing in a short run of faults, with a rebuild and a sale',
    async () => {
      const options = '--seed 42 --faults 3 --edits 1000 --size 400 --units 100 --shoppers 600 --json'.split(
        ' ',
      );
      const run = spawn(process.execPath, [join(root, 'tools/cli/bin/chaos.mjs'), ...options], {
        timeout: TIMEOUT_MS,
      });
      const [output, log, [status]] = await Promise.all([
        text(run.stdout),
        text(run.stderr),
        once(run, 'close'),
      ]);
      if (status !== 0) throw new Error(`It exited with ${status}: ${log}${output}`);

      const summary = JSON.parse(output);
      expect(summary).toMatchObject({ differences: [], lostWrites: [], problems: [], rebuilds: 1 });
      expect(Object.keys(summary.faults)).toHaveLength(3);
      expect(summary.edits.acknowledged).toBeGreaterThanOrEqual(1000);
      expect(summary.sale).toMatchObject({ liveOrders: 100, buyers: 100, sawPlaced: 100, problems: [] });
    },
    TIMEOUT_MS + 60_000,
  );
});
