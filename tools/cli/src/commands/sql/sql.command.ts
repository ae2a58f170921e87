import { SqlRows, SqlTranslation } from '@huojia/contracts';
import type { Select } from '@huojia/search/sql';
import type { Command } from 'commander';
import { GatewayClient } from '../../api/gateway-client';
import { CommandError } from '../../command-error';
import { openHome, type Home } from '../../home/home';
import { printResult, wantsJson, warn } from '../../terminal/output';
import { searchOption, serverUrl, withTableLibrary } from '../table/servers';
import { formatRows } from './format-rows';

interface SqlOptions {
  dsl?: boolean;
  search?: string;
}

type SqlResult = SqlRows | SqlTranslation;

export function addSqlCommand(program: Command): void {
  program
    .command('sql')
    .description('query the index in SQL (see docs/sql.md)')
    .argument('<query>', 'a SELECT from goods or from a mirrored table, in quotes')
    .option('--dsl', "print the engine's query in place of running it. Any table will do")
    .addOption(searchOption('where the table is mirrored'))
    .action(async (sql: string, options: SqlOptions, command: Command) => {
      const { parseSelect, SqlError } = await import('@huojia/search/sql');
      const home = openHome(command);
      const runQuery = async (): Promise<SqlResult> => {
        const select = parseSelect(sql);
        return select.table.toLowerCase() === 'goods' && command.getOptionValueSource('search') !== 'cli'
          ? queryShop(sql, options, home)
          : queryMirroredTable(select, options, home);
      };
      const result = await runQuery().catch((error: unknown) => {
        throw error instanceof SqlError ? new CommandError(error.problem) : error;
      });
      if ('dsl' in result) printResult(command, result.dsl, JSON.stringify(result.dsl, null, 2));
      else printResult(command, result, wantsJson(command) ? '' : formatRows(result));
    });
}

async function queryShop(sql: string, { dsl }: SqlOptions, home: Home): Promise<SqlResult> {
  const gateway = await GatewayClient.signIn(home.settings());
  return gateway.post('/admin/list/sql', JSON.stringify({ sql, dsl }), SqlRows.or(SqlTranslation));
}

/** Queries the engine directly. The shop's SQL route is open to all staff, so it exposes only the goods. */
async function queryMirroredTable(
  select: Select,
  { dsl = false, search }: SqlOptions,
  home: Home,
): Promise<SqlResult> {
  try {
    const url = search ?? serverUrl(home, 'search');
    const { queryMirror } = await import('@huojia/search/table');
    return await withTableLibrary(() => queryMirror(url, select, dsl, warn));
  } catch (error) {
    if (!dsl || !(error instanceof CommandError)) throw error;
    // If the mirror is unavailable, `--dsl` still works, by treating every name as a column.
    const { schemalessTable, translate } = await import('@huojia/search/sql');
    return translate(select, schemalessTable(select.table));
  }
}
