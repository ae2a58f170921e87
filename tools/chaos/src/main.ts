/**
 * The entry point of `npm run chaos`. It runs the catalogue edits and then a flash sale, both under injected faults.
 */
import { integerParser, runCommand, withScratchShop } from '@huojia/testkit/scratch-shop';
import { Command, Option } from 'commander';
import { randomInt } from 'node:crypto';
import { runChaos, type ChaosOptions } from './run-chaos';
import { describeSale, runSale, type SaleOptions } from './sale/run-sale';
import { formatSummary } from './summary';

/** Audits, cache expiry and hot scores all rewrite goods periodically, which would hide a lost change. */
const NO_SELF_HEALING = {
  AUDIT_EVERY_MINUTES: 0,
  ITEM_CACHE_SECONDS: 86_400,
  HOT_SCORE_STEP: 1_000_000,
  HOT_SCORE_FLUSH_SECONDS: 86_400,
};

const command = new Command('npm run chaos --')
  .description(
    'Edits a shop of its own, and then holds a sale, while killing and freezing its processes. Exits with 1 on any loss.',
  )
  .option(
    '--seed <number>',
    'decides the goods, faults and edits (default: random)',
    integerParser(0, 2 ** 32),
  )
  .option('--faults <number>', 'how many kills and freezes', integerParser(2, 1000), 100)
  .option('--edits <number>', 'the minimum number of acknowledged edits', integerParser(1, 1_000_000), 50_000)
  .option('--size <number>', 'SKUs at the start', integerParser(300, 20_000), 2000)
  .option('--units <number>', "the sale's stock", integerParser(20, 100_000), 1000)
  .option('--shoppers <number>', 'how many want them', integerParser(40, 500_000), 20_000)
  .addOption(new Option('--only <part>', 'leave the other out').choices(['edits', 'sale']))
  .addOption(
    new Option('--engine <name>', 'the search engine')
      .choices(['elasticsearch', 'redis'])
      .default('elasticsearch'),
  )
  .option('--json', 'print the summary as JSON');

type Options = Omit<ChaosOptions & SaleOptions, 'seed'> & {
  seed?: number;
  json?: boolean;
  only?: string;
  engine: string;
};

runCommand(command, async (signal) => {
  const { json, only, engine, seed = randomInt(1e6), ...amounts } = command.opts<Options>();
  if (amounts.shoppers < amounts.units) throw new Error('--shoppers must be at least --units.');
  const { edits, sale } = await withScratchShop(
    { ...NO_SELF_HEALING, SEARCH_ENGINE: engine },
    signal,
    async (shop) => ({
      edits: only === 'sale' ? undefined : await runChaos(shop, { seed, ...amounts }),
      sale: only === 'edits' ? undefined : await runSale(shop, { seed, ...amounts }),
    }),
  );
  const described = [edits && formatSummary(edits), sale && describeSale(sale)].filter(Boolean).join('\n\n');
  console.log(json ? JSON.stringify({ ...edits, sale }) : described);
  return [edits?.differences, edits?.lostWrites, edits?.problems, sale?.problems].every(
    (found) => !found?.length,
  );
});
