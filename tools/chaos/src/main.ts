import { runCommand, wholeNumber, withScratchShop } from '@huojia/scratch-shop';
import { Command } from 'commander';
import { randomInt } from 'node:crypto';
import { type ChaosOptions, runChaos } from './run-chaos';
import { describeSummary } from './summary';

/** Audits, expiry and hot scores all rewrite goods in their own time, which would hide a lost change. */
const NO_SELF_HEALING = {
  AUDIT_EVERY_MINUTES: 0,
  ITEM_CACHE_SECONDS: 86_400,
  HOT_SCORE_STEP: 1_000_000,
  HOT_SCORE_FLUSH_SECONDS: 86_400,
};

const command = new Command('npm run chaos --')
  .description('Edits a shop of its own while killing and freezing its processes. Exits with 1 on any loss.')
  .option('--seed <number>', 'decides the goods, faults and edits (default: random)', wholeNumber(0, 2 ** 32))
  .option('--faults <number>', 'how many kills and freezes', wholeNumber(2, 1000), 100)
  .option('--edits <number>', 'the least number of acknowledged edits', wholeNumber(1, 1_000_000), 50_000)
  .option('--size <number>', 'SKUs at the start', wholeNumber(300, 20_000), 2000)
  .option('--json', 'print the summary as JSON');

runCommand(command, async (signal) => {
  const {
    json,
    seed = randomInt(1e6),
    ...amounts
  } = command.opts<Omit<ChaosOptions, 'seed'> & { seed?: number; json?: boolean }>();
  const summary = await withScratchShop(NO_SELF_HEALING, signal, (shop) =>
    runChaos(shop, { seed, ...amounts }),
  );
  console.log(json ? JSON.stringify(summary) : describeSummary(summary));
  return summary.differences.length + summary.lostWrites.length + summary.problems.length === 0;
});
