import { SqlRows, SqlTranslation } from '@huojia/contracts';
import type { Select } from '@huojia/search/sql';
import type { Command } from 'commander';
import { CommandError } from '../command-error';
import { Gateway } from '../gateway/gateway';
import { openHome, type Home } from '../home/home';
import { printResult, progress, wantsJson } from '../output';
import { searchOption, serverUrl, withTables } from '../table/servers';
import { describeRows } from './describe-rows';

interface SqlOptions {
  dsl?: boolean;
  search?: string;
}

type Answer = SqlRows | SqlTranslation;

export function addSqlCommand(program: Command): void {
  program
    .command('sql')
    .description('ask the index in SQL (see docs/sql.md)')
    .argument('<query>', 'a SELECT from goods or from a mirrored table, in quotes')
    .option('--dsl', "print the engine's query in place of running it. Any table will do")
    .addOption(searchOption('where the table is mirrored'))
    .action(async (sql: string, options: SqlOptions, command: Command) => {
      const { parseSelect, SqlError } = await import('@huojia/search/sql');
      const home = openHome(command);
      const ask = async (): Promise<Answer> => {
        const select = parseSelect(sql);
        return select.table.toLowerCase() === 'goods' && command.getOptionValueSource('search') !== 'cli'
          ? askShop(sql, options, home)
          : askMirror(select, options, home);
      };
      const answer = await ask().catch((error: unknown) => {
        throw error instanceof SqlError ? new CommandError(error.message) : error;
      });
      if ('dsl' in answer) printResult(command, answer.dsl, JSON.stringify(answer.dsl, null, 2));
      else printResult(command, answer, wantsJson(command) ? '' : describeRows(answer));
    });
}

async function askShop(sql: string, { dsl }: SqlOptions, home: Home): Promise<Answer> {
  const gateway = await Gateway.signIn(home.settings());
  return gateway.post('/admin/list/sql', JSON.stringify({ sql, dsl }), SqlRows.or(SqlTranslation));
}

/** Straight from the engine: the shop's route is open to all staff, and shows only goods. */
async function askMirror(select: Select, { dsl = false, search }: SqlOptions, home: Home): Promise<Answer> {
  try {
    const url = search ?? serverUrl(home, 'search');
    const { queryMirror } = await import('@huojia/search/table');
    return await withTables(() => queryMirror(url, select, dsl, progress));
  } catch (error) {
    if (!dsl || !(error instanceof CommandError)) throw error;
    // With no mirror to be had, any name is a column.
    const { schemalessTable, translate } = await import('@huojia/search/sql');
    return translate(select, schemalessTable(select.table));
  }
}
