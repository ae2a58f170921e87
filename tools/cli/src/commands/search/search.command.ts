import { SearchResult } from '@huojia/contracts';
import type { Command } from 'commander';
import { GatewayClient } from '../../api/gateway-client';
import { openHome } from '../../home/home';
import { printResult } from '../../terminal/output';
import { formatResult } from './format-result';

export function addSearchCommand(program: Command): void {
  program
    .command('search')
    .description('search the shop as a shopper would')
    .argument('<words...>', 'what to look for')
    .option('--literal', 'match the words as typed, with no interpretation')
    .action(async (words: string[], { literal }: { literal?: boolean }, command: Command) => {
      const gateway = new GatewayClient(openHome(command).settings().HUOJIA_URL);
      const request = JSON.stringify({ keyword: words.join(' '), literal });
      const result = await gateway.post('/api/list', request, SearchResult.loose());
      printResult(
        command,
        result,
        formatResult(result, process.stdout.isTTY ? process.stdout.columns : undefined),
      );
    });
}
