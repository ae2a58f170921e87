import { SearchResult } from '@huojia/contracts';
import type { Command } from 'commander';
import { Gateway } from '../gateway/gateway';
import { openHome } from '../home/home';
import { printResult } from '../output';
import { describeResult } from './describe-result';

export function addSearchCommand(program: Command): void {
  program
    .command('search')
    .description('search the shop as a shopper would')
    .argument('<words...>', 'what to look for')
    .action(async (words: string[], _options: unknown, command: Command) => {
      const gateway = new Gateway(openHome(command).settings().HUOJIA_URL);
      const request = JSON.stringify({ keyword: words.join(' ') });
      const result = await gateway.post('/api/list', request, SearchResult.loose());
      printResult(
        command,
        result,
        describeResult(result, process.stdout.isTTY ? process.stdout.columns : undefined),
      );
    });
}
