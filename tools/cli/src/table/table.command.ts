import { InvalidArgumentError, Option, type Command } from 'commander';
import { isAtTerminal } from '../ask';
import { CommandError } from '../command-error';
import { openHome } from '../home/home';
import { grouped, withMeter } from '../meter';
import { printResult, progress } from '../output';
import { engineNames, type EngineName } from '../stack/process-names';
import { confirmColumns } from './confirm-columns';
import { describeHits } from './describe-hits';
import { recallPassword, rememberPassword } from './passwords';
import { searchOption, serverUrl, withTables } from './servers';

const MAX_QUERY_LENGTH = 500;

interface IndexOptions {
  from: string;
  table: string;
  id: string;
  title?: string;
  text?: string[];
  columns?: string[];
  since?: string;
  overlap: number;
  engine: EngineName;
  redis?: string;
  search?: string;
}

interface SearchOptions {
  limit: number;
  from?: string;
  redis?: string;
}

const redisOption = (): Option =>
  new Option('--redis <url>', "where the index is (default: the shop's Redis)").env('TABLE_REDIS_URL');
const fromOption = (description: string): Option =>
  new Option('--from <url>', description).env('TABLE_MYSQL_URL');

export function addTableCommands(program: Command): void {
  const table = program
    .command('table')
    .description('index and search any MySQL table (see docs/redis-index.md)');

  table
    .command('index')
    .description('build the index of a table or, with --since, bring it up to date')
    .argument('<name>', 'what to call the index', toName)
    .addOption(fromOption('mysql://USER:PASSWORD@HOST:3306/DATABASE').makeOptionMandatory())
    .requiredOption('--table <name>', 'the table or view')
    .requiredOption('--id <column>', 'its unique key')
    .option('--title <column>', 'what a row is called')
    .option('--text <columns...>', 'the other columns to search')
    .option(
      '--columns <columns...>',
      'with --engine elasticsearch, the columns to copy (default: as last time)',
    )
    .option('--since <column>', 'when a row last changed: only changed, new and deleted rows are then done')
    .option(
      '--overlap <seconds>',
      'how far --since looks back, for transactions that commit late',
      upTo(86_400),
      60,
    )
    .addOption(
      new Option('--engine <name>', 'elasticsearch mirrors the table, for `huojia sql`')
        .choices(engineNames)
        .default('redis'),
    )
    .addOption(redisOption())
    .addOption(searchOption('where to mirror it'))
    .action(async (name: string, options: IndexOptions, command: Command) => {
      const began = performance.now();
      const documents = await (options.engine === 'redis' ? indexInRedis : mirror)(name, options, command);
      const seconds = Math.round(performance.now() - began) / 1000;
      printResult(
        command,
        { documents, seconds },
        `${name} has ${grouped(documents)} rows. It took ${seconds.toFixed(1)} s.`,
      );
    });

  table
    .command('search')
    .description('find rows by their title or by some of their text')
    .argument('<name>', 'the index', toName)
    .argument('<words...>', 'a title, a line, or any words')
    .option('--limit <number>', 'how many rows', upTo(100), 10)
    .addOption(fromOption('where to read the rows (default: where they were indexed from)'))
    .addOption(redisOption())
    .action(async (name: string, words: string[], options: SearchOptions, command: Command) => {
      const query = words.join(' ');
      if (query.length > MAX_QUERY_LENGTH)
        throw new CommandError(`A search has at most ${MAX_QUERY_LENGTH} characters.`, 2);
      const home = openHome(command);
      const redis = options.redis ?? serverUrl(home, 'redis');
      await withTables(({ withTableSearch }) =>
        withTableSearch(
          { name, redis, mysqlUrl: (source) => options.from ?? recallPassword(home, source) },
          async (search, columns) => {
            const found = await search(query, options.limit);
            printResult(command, found, describeHits(query, found, columns));
          },
        ),
      );
    });

  table
    .command('drop')
    .description("remove a table's index from Redis")
    .argument('<name>', 'the index', toName)
    .addOption(redisOption())
    .action(async (name: string, options: { redis?: string }, command: Command) => {
      const redis = options.redis ?? serverUrl(openHome(command), 'redis');
      await withTables(({ dropTable }) => dropTable(name, redis));
      printResult(command, { dropped: name }, `Dropped ${name}.`);
    });
}

async function indexInRedis(name: string, options: IndexOptions, command: Command): Promise<number> {
  const { title, text = [] } = options;
  if (options.columns)
    throw new CommandError('--columns is for --engine elasticsearch. Redis indexes --title and --text.', 2);
  if (title === undefined && text.length === 0)
    throw new CommandError('Say what to search, with --title, --text or both.', 2);
  const home = openHome(command);
  const redis = options.redis ?? serverUrl(home, 'redis');
  return withTables(async ({ indexTable, withoutPassword }) => {
    const documents = await withMeter((show) =>
      indexTable({ ...options, name, redis, text }, { progress: show, log: progress }),
    );
    rememberPassword(home, withoutPassword(options.from), options.from);
    return documents;
  });
}

function mirror(name: string, options: IndexOptions, command: Command): Promise<number> {
  const search = options.search ?? serverUrl(openHome(command), 'search');
  return withTables(async () => {
    const { mirrorTable } = await import('@huojia/search/table');
    return withMeter((show) =>
      mirrorTable(
        { ...options, name, search, isInteractive: isAtTerminal(), confirm: confirmColumns },
        { progress: show, log: progress },
      ),
    );
  });
}

function toName(text: string): string {
  if (/^[\p{L}\p{N}_.-]{1,64}$/u.test(text)) return text;
  throw new InvalidArgumentError('Expected up to 64 letters, digits, "_", "." and "-".');
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number up to ${most}.`);
  };
}
