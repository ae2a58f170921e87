import type { AuditOutcome } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Command } from 'commander';
import { GatewayClient } from '../../api/gateway-client';
import { openHome } from '../../home/home';
import { say } from '../../terminal/language';
import { printResult } from '../../terminal/output';
import { printable } from '../../terminal/printable';
import { formatCount } from '../../terminal/progress-bar';
import { runJob } from './run-job';

const EXAMPLES_SHOWN = 20;

export function addSyncCommands(program: Command): void {
  program
    .command('audit')
    .description(
      'compare every document of the index with the database; the exit status is 1 if drift is left, or a SKU cannot be indexed',
    )
    .option('--repair', 'also repair what differs')
    .action(async ({ repair = false }: { repair?: boolean }, command: Command) => {
      const outcome = await runJob(await GatewayClient.signIn(openHome(command).settings()), 'audit', {
        repair,
      });
      printResult(command, outcome, [...formatUnindexable(outcome), formatAudit(outcome, repair)].join('\n'));
      if (countDrift(outcome) > outcome.repaired || outcome.unindexable > 0) process.exitCode = 1;
    });

  program
    .command('reindex')
    .description('build a new index beside the live one, verify it, and swap them')
    .action(async (_options: unknown, command: Command) => {
      const outcome = await runJob(await GatewayClient.signIn(openHome(command).settings()), 'reindex', {});
      const { checked: documents, unindexable, unindexableExamples } = outcome;
      printResult(
        command,
        { documents, unindexable, unindexableExamples },
        [
          ...formatUnindexable(outcome),
          `The new index is in service, with ${formatCount(documents)} goods.`,
        ].join('\n'),
      );
    });
}

const countDrift = ({ missing, stale, extra }: AuditOutcome): number => missing + stale + extra;

function formatUnindexable({ unindexable, unindexableExamples }: AuditOutcome): string[] {
  if (unindexable === 0) return [];
  return [
    ...unindexableExamples
      .slice(0, EXAMPLES_SHOWN)
      .map(({ id, reason }) =>
        printable(say(problem('command.unindexable', { kind: 'sku', id, detail: reason }))),
      ),
    ...(unindexable > EXAMPLES_SHOWN
      ? [
          say(
            problem('command.unindexable', {
              kind: 'more',
              count: formatCount(unindexable - EXAMPLES_SHOWN),
            }),
          ),
        ]
      : []),
    say(problem('command.unindexable', { kind: 'advice' })),
  ];
}

function formatAudit(outcome: AuditOutcome, repair: boolean): string {
  const { checked, missing, stale, extra, repaired, examples, stalled } = outcome;
  const drift = countDrift(outcome);
  if (drift === 0) {
    const apart = outcome.unindexable > 0 ? 'Otherwise the' : 'The';
    return `Checked ${formatCount(checked)} goods. ${apart} index matches the database.`;
  }
  return [
    ...examples
      .slice(0, EXAMPLES_SHOWN)
      .map(({ kind, id, fields }) =>
        printable(`SKU ${id} is ${kind}${fields.length > 0 ? `: ${fields.join(', ')}` : ''}`),
      ),
    ...(drift > EXAMPLES_SHOWN ? [`…and ${formatCount(drift - EXAMPLES_SHOWN)} more.`] : []),
    ...(stalled ? [`Changes are stuck at: ${stalled}. Some of these may only be waiting there.`] : []),
    `Checked ${formatCount(checked)} goods: ${formatCount(missing)} missing, ${formatCount(stale)} stale, ${formatCount(extra)} extra.`,
    repair || repaired > 0
      ? `Repaired ${formatCount(repaired)}.`
      : 'Run `huojia audit --repair` to put them right.',
  ].join('\n');
}
