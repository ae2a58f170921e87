/**
 * The entry point of `npm run bench`. Each scenario starts a scratch shop, measures it and reports against its targets.
 */
import { integerParser, runCommand } from '@huojia/testkit/scratch-shop';
import Table from 'cli-table3';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { batchUpdate } from './erp/batch-update.scenario';
import { fairSearch } from './fair-search/fair-search.scenario';
import { feed } from './feed/feed.scenario';
import { importing } from './import/import.scenario';
import { item } from './item/item.scenario';
import { learning } from './learning/learning.scenario';
import { simulatedShoppers } from './learning/shoppers.scenario';
import { backup } from './operations/backup.scenario';
import { recovery } from './operations/recovery.scenario';
import { ordersWith } from './orders/orders.scenario';
import { prices } from './prices/prices.scenario';
import { redisIndex } from './redis-index/redis-index.scenario';
import { regressionAgainst } from './regression/regression.scenario';
import { sale } from './sale/sale.scenario';
import type { Measurement, Scenario } from './scenario';
import { RIVAL_NAMES } from './search/rivals/rivals';
import { PARTS, searchWith, type SearchOptions } from './search/search.scenario';
import { semantic } from './search/semantic.scenario';
import { understanding } from './search/understanding.scenario';
import { sync } from './sync/sync.scenario';

const scenarios: Record<string, Scenario> = {
  search: searchWith(() => command.opts<Options>()),
  understanding,
  semantic,
  'fair-search': fairSearch,
  learning,
  sync,
  import: importing,
  item,
  prices,
  'batch-update': batchUpdate,
  sale,
  feed,
  'redis-index': redisIndex,
  orders: ordersWith(() => command.opts<Options>().baskets),
  backup,
  recovery,
};

interface Options extends SearchOptions {
  texts?: string;
  baskets?: string;
  baseline?: string;
  judged?: string;
  json?: boolean;
}

type Row = Measurement & { scenario: string };

function toTable(rows: readonly Row[]): string {
  const head = ['scenario', 'measure', 'ours', 'baseline', 'ratio', 'target', 'met'] as const;
  const table = new Table({ head: [...head], style: { head: [], border: [], compact: true } });
  table.push(...rows.map((row) => head.map((column) => row[column] ?? '')));
  return table.toString();
}

function listParser<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice[] {
  return (text) => {
    const names = text.split(',');
    const chosen = choices.filter((choice) => names.includes(choice));
    if (chosen.length === new Set(names).size) return chosen;
    throw new InvalidArgumentError(`Expected some of ${choices.join(', ')}, with commas between them.`);
  };
}

const command = new Command('npm run bench --')
  .description('Measures a shop of its own. Exits with 1 if a target is missed.')
  .addArgument(
    new Argument('[scenario]', 'by default, all but regression and shoppers').choices([
      ...Object.keys(scenarios),
      'regression',
      'shoppers',
    ]),
  )
  .option(
    '--size <number>',
    "how many SKUs, songs or orders (default: the scenario's own)",
    integerParser(100, 1_100_000),
  )
  .option('--texts <file>', 'a CSV file of real texts: its title column, and for songs also lyric')
  .option('--only <parts>', `for search: some of ${PARTS.join()}`, listParser(PARTS))
  .option('--rivals <names>', `for search: some of ${RIVAL_NAMES.join()}`, listParser(RIVAL_NAMES))
  .option('--growth', 'for search: measure a tenth of --size too, as is done when no size is given')
  .option('--profile', 'for search: also print where the CPU time goes, to standard error')
  .option('--baskets <folder>', 'for orders: real orders to score, as products.csv and orders.jsonl')
  .option('--baseline <folder>', 'for regression: another checkout, already built')
  .option('--judged <folder>', 'for shoppers: a relevance set, with products.csv and queries.jsonl')
  .option('--json', 'print the figures as JSON');

runCommand(command, async (signal) => {
  const { size, texts, baseline, judged, json } = command.opts<Options>();
  const [named] = command.args;
  const available: Record<string, Scenario> = { ...scenarios };
  if (named === 'regression') available[named] = regressionAgainst(baseline);
  if (named === 'shoppers') available[named] = simulatedShoppers(judged);
  const rows: Row[] = [];
  for (const [name, scenario] of Object.entries(available)) {
    if (name !== (named ?? name)) continue;
    const measurements = await scenario.run(size ?? scenario.defaultSize, signal, texts);
    rows.push(...measurements.map((measurement) => ({ scenario: name, ...measurement })));
  }
  console.log(json ? JSON.stringify(rows) : toTable(rows));
  return rows.every(({ met }) => met !== false);
});
