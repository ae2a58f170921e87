import { problem } from '@huojia/messages';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { CommandError } from '../../command-error';
import { openHome } from '../../home/home';
import { engineNames, type EngineName } from '../../home/process-names';
import { isInteractive } from '../../terminal/confirm';
import { say } from '../../terminal/language';
import { printResult, progress, warn } from '../../terminal/output';
import { formatCount, withProgressBar } from '../../terminal/progress-bar';
import { confirmColumns } from './confirm-columns';
import { formatHits } from './format-hits';
import { searchOption, serverUrl, withTableLibrary } from './servers';
import { findSourceUrl, saveSourceUrl } from './source-credentials';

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
    .argument('<name>', 'what to call the index', parseIndexName)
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
      integerParser(86_400),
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
      const startedAt = performance.now();
      const documents = await (options.engine === 'redis' ? indexInRedis : mirrorToSearchEngine)(
        name,
        options,
        command,
      );
      const seconds = Math.round(performance.now() - startedAt) / 1000;
      printResult(
        command,
        { documents, seconds },
        `${name} has ${formatCount(documents)} rows. It took ${seconds.toFixed(1)} s.`,
      );
    });

  table
    .command('search')
    .description('find rows by their title or by some of their text')
    .argument('<name>', 'the index', parseIndexName)
    .argument('<words...>', 'a title, a line, or any words')
    .option('--limit <number>', 'how many rows', integerParser(100), 10)
    .addOption(fromOption('where to read the rows (default: where they were indexed from)'))
    .addOption(redisOption())
    .action(async (name: string, words: string[], options: SearchOptions, command: Command) => {
      const query = words.join(' ');
      if (query.length > MAX_QUERY_LENGTH)
        throw new CommandError(
          problem('command.badOptions', { kind: 'longQuery', max: MAX_QUERY_LENGTH }),
          2,
        );
      const home = openHome(command);
      const redis = options.redis ?? serverUrl(home, 'redis');
      await withTableLibrary(({ withTableSearch }) =>
        withTableSearch(
          { name, redis, mysqlUrl: (source) => options.from ?? findSourceUrl(home, source) },
          async (search, columns) => {
            const found = await search(query, options.limit);
            printResult(command, found, formatHits(query, found, columns));
          },
        ),
      );
    });

  table
    .command('drop')
    .description("remove a table's index from Redis")
    .argument('<name>', 'the index', parseIndexName)
    .addOption(redisOption())
    .action(async (name: string, options: { redis?: string }, command: Command) => {
      const redis = options.redis ?? serverUrl(openHome(command), 'redis');
      await withTableLibrary(({ dropTable }) => dropTable(name, redis));
      printResult(command, { dropped: name }, `Dropped ${name}.`);
    });
}

async function indexInRedis(name: string, options: IndexOptions, command: Command): Promise<number> {
  const { title, text = [] } = options;
  if (options.columns) throw new CommandError(problem('command.badOptions', { kind: 'columnsOnRedis' }), 2);
  if (title === undefined && text.length === 0)
    throw new CommandError(problem('command.badOptions', { kind: 'nothingToSearch' }), 2);
  const home = openHome(command);
  const redis = options.redis ?? serverUrl(home, 'redis');
  return withTableLibrary(async ({ indexTable, withoutPassword }) => {
    const documents = await withProgressBar((show) =>
      indexTable({ ...options, name, redis, text }, { progress: show, log: progress, warn }),
    );
    saveSourceUrl(home, withoutPassword(options.from), options.from);
    return documents;
  });
}

function mirrorToSearchEngine(name: string, options: IndexOptions, command: Command): Promise<number> {
  const search = options.search ?? serverUrl(openHome(command), 'search');
  return withTableLibrary(async () => {
    const { mirrorTable } = await import('@huojia/search/table');
    return withProgressBar((show) =>
      mirrorTable(
        { ...options, name, search, isInteractive: isInteractive(), confirm: confirmColumns },
        { progress: show, log: progress, warn },
      ),
    );
  });
}

function parseIndexName(text: string): string {
  if (/^[\p{L}\p{N}_.-]{1,64}$/u.test(text)) return text;
  throw new InvalidArgumentError(say(problem('command.expected', { kind: 'indexName' })));
}

function integerParser(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(say(problem('command.expected', { kind: 'upTo', max })));
  };
}
