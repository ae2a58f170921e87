import { SqlRows, SqlTranslation } from '@huojia/model';
import type { Command } from 'commander';
import { CommandError } from '../command-error';
import { Gateway } from '../gateway/gateway';
import { openHome } from '../home/home';
import { printResult, wantsJson } from '../output';
import { describeRows } from './describe-rows';

export function addSqlCommand(program: Command): void {
  program
    .command('sql')
    .description('ask the index in SQL (see docs/sql.md)')
    .argument('<query>', 'a SELECT from goods, in quotes')
    .option('--dsl', "print the engine's query in place of running it. Any table will do")
    .action(async (sql: string, { dsl }: { dsl?: boolean }, command: Command) => {
      const signIn = (): Promise<Gateway> => Gateway.signIn(openHome(command).settings());
      const request = JSON.stringify({ sql, dsl });
      if (dsl) {
        const found =
          (await translateAlone(sql)) ?? (await (await signIn()).post(ROUTE, request, SqlTranslation));
        printResult(command, found.dsl, JSON.stringify(found.dsl, null, 2));
      } else {
        const answer = await (await signIn()).post(ROUTE, request, SqlRows);
        printResult(command, answer, wantsJson(command) ? '' : describeRows(answer));
      }
    });
}

const ROUTE = '/admin/list/sql';

/** Only goods needs a shop, whose dictionary reads its words. */
async function translateAlone(sql: string): Promise<SqlTranslation | undefined> {
  const { anyTable, parseSelect, SqlError, translate } = await import('@huojia/sql-dsl');
  try {
    const select = parseSelect(sql);
    return select.table.toLowerCase() === 'goods' ? undefined : translate(select, anyTable(select.table));
  } catch (error) {
    throw error instanceof SqlError ? new CommandError(error.message) : error;
  }
}
