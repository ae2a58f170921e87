import { shopRetryPolicy } from '@huojia/catalogue-file';
import { SearchResult } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import { mean } from 'es-toolkit';
import { readFile, stat } from 'node:fs/promises';
import { GatewayClient } from '../../api/gateway-client';
import { CommandError } from '../../command-error';
import { openHome } from '../../home/home';
import { printResult, warn } from '../../terminal/output';
import { printable } from '../../terminal/printable';
import { resolveUserPath } from '../../terminal/resolve-user-path';
import { ndcg10 } from './ndcg';
import { readJudgments, type JudgedQuery } from './read-judgments';

const MAX_FILE_MB = 100;
const WORST_SHOWN = 10;

interface Score {
  query: string;
  ndcg10: number;
  empty: boolean;
}

export function addEvalCommand(program: Command): void {
  program
    .command('eval')
    .description("score the shop's search against judged queries")
    .argument('<file>', 'a line per query: {"query": "…", "gains": {"SKU code": 2}} (see docs/search.md)')
    .action(async (file: string, _options: unknown, command: Command) => {
      const gateway = new GatewayClient(openHome(command).settings().HUOJIA_URL);
      const all = readJudgments(await readText(resolveUserPath(file)));
      const judged = all.filter(({ gains }) => [...gains.values()].some((gain) => gain > 0));
      if (judged.length === 0) throw new CommandError(problem('command.judgments', { kind: 'noGain' }));
      if (judged.length < all.length)
        warn(problem('command.judgments', { kind: 'leftOut', count: all.length - judged.length }));

      const scores: Score[] = [];
      for (const each of judged) scores.push(await score(gateway, each));
      const summary = {
        queries: scores.length,
        ndcg10: mean(scores.map((each) => each.ndcg10)),
        empty: scores.filter(({ empty }) => empty).length,
      };
      const worst = scores.filter((each) => each.ndcg10 < 1).sort((a, b) => a.ndcg10 - b.ndcg10);
      const lines = [
        `nDCG@10 ${summary.ndcg10.toFixed(3)} over ${summary.queries} queries, of which ${summary.empty} found nothing.`,
        ...(worst.length > 0 ? ['', 'The lowest:'] : []),
        ...worst.slice(0, WORST_SHOWN).map((each) => `  ${each.ndcg10.toFixed(3)}  ${printable(each.query)}`),
      ];
      printResult(command, summary, lines.join('\n'));
    });
}

async function readText(path: string): Promise<string> {
  if ((await stat(path)).size > MAX_FILE_MB * 1e6)
    throw new CommandError(problem('command.judgments', { kind: 'tooLarge', megabytes: MAX_FILE_MB }));
  const bytes = await readFile(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new CommandError(problem('command.judgments', { kind: 'notUtf8' }));
  }
}

/** Scores the goods that a shopper sees on the first page, with default settings. */
async function score(gateway: GatewayClient, { query, gains }: JudgedQuery): Promise<Score> {
  const request = JSON.stringify({ keyword: query, analytics: false });
  const { goodsList, relatedList } = await shopRetryPolicy.execute(() =>
    gateway.post('/api/list', request, SearchResult),
  );
  const shown = [...goodsList, ...relatedList].map(({ skuCode }) => skuCode);
  return { query, ndcg10: ndcg10(shown, gains), empty: shown.length === 0 };
}
