import type { AuditOutcome } from '@huojia/contracts';
import type { Command } from 'commander';
import { Gateway } from '../gateway/gateway';
import { openHome } from '../home/home';
import { grouped } from '../meter';
import { printResult } from '../output';
import { printable } from '../printable';
import { runJob } from './follow-job';

const EXAMPLES_SHOWN = 20;

export function addSyncCommands(program: Command): void {
  program
    .command('audit')
    .description(
      'compare every document of the index with the database; the exit status is 1 if drift is left, or a SKU cannot be indexed',
    )
    .option('--repair', 'also put right what differs')
    .action(async ({ repair = false }: { repair?: boolean }, command: Command) => {
      const outcome = await runJob(await Gateway.signIn(openHome(command).settings()), 'audit', { repair });
      printResult(
        command,
        outcome,
        [...describeUnindexable(outcome), describeAudit(outcome, repair)].join('\n'),
      );
      if (driftIn(outcome) > outcome.repaired || outcome.unindexable > 0) process.exitCode = 1;
    });

  program
    .command('reindex')
    .description('build a new index beside the live one, verify it, and swap them')
    .action(async (_options: unknown, command: Command) => {
      const outcome = await runJob(await Gateway.signIn(openHome(command).settings()), 'reindex', {});
      const { checked: documents, unindexable, unindexableExamples } = outcome;
      printResult(
        command,
        { documents, unindexable, unindexableExamples },
        [
          ...describeUnindexable(outcome),
          `The new index is in service, with ${grouped(documents)} goods.`,
        ].join('\n'),
      );
    });
}

const driftIn = ({ missing, stale, extra }: AuditOutcome): number => missing + stale + extra;

function describeUnindexable({ unindexable, unindexableExamples }: AuditOutcome): string[] {
  if (unindexable === 0) return [];
  return [
    ...unindexableExamples
      .slice(0, EXAMPLES_SHOWN)
      .map(({ id, reason }) => printable(`SKU ${id} cannot be indexed: ${reason}.`)),
    ...(unindexable > EXAMPLES_SHOWN ? [`…and ${grouped(unindexable - EXAMPLES_SHOWN)} more.`] : []),
    'Search leaves out each of these until its row is corrected in the database.',
  ];
}

function describeAudit(outcome: AuditOutcome, repair: boolean): string {
  const { checked, missing, stale, extra, repaired, examples, stalled } = outcome;
  const drift = driftIn(outcome);
  if (drift === 0) {
    const apart = outcome.unindexable > 0 ? 'Otherwise the' : 'The';
    return `Checked ${grouped(checked)} goods. ${apart} index matches the database.`;
  }
  return [
    ...examples
      .slice(0, EXAMPLES_SHOWN)
      .map(({ kind, id, fields }) =>
        printable(`SKU ${id} is ${kind}${fields.length > 0 ? `: ${fields.join(', ')}` : ''}`),
      ),
    ...(drift > EXAMPLES_SHOWN ? [`…and ${grouped(drift - EXAMPLES_SHOWN)} more.`] : []),
    ...(stalled ? [`Changes are stuck at: ${stalled}. Some of these may only be waiting there.`] : []),
    `Checked ${grouped(checked)} goods: ${grouped(missing)} missing, ${grouped(stale)} stale, ${grouped(extra)} extra.`,
    repair ? `Repaired ${grouped(repaired)}.` : 'Run `huojia audit --repair` to put them right.',
  ].join('\n');
}
