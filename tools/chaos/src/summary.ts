import { sum } from 'es-toolkit';
import type { Outcome } from './edits/write-ledger';

const EXAMPLES_SHOWN = 10;

export interface Summary {
  seed: number;
  seconds: number;
  /** How often each fault was injected, as in `{"kill mysql": 6}`. */
  faults: Record<string, number>;
  edits: Record<Outcome, number>;
  rebuilds: number;
  comparisons: number;
  /** The differences between MySQL and search or an item page. */
  differences: string[];
  lostWrites: string[];
  /** Anything else that fails a run, such as a repair or a dead letter. */
  problems: string[];
}

export function formatSummary(summary: Summary): string {
  const { seed, seconds, faults, edits, rebuilds, comparisons } = summary;
  const formatFaults = (action: string): string => {
    const counts = Object.entries(faults).filter(([name]) => name.startsWith(action));
    return (
      counts
        .map(([name, count]) => `${name.slice(action.length + 1)} ${count}`)
        .sort()
        .join(', ') || 'none'
    );
  };
  const formatList = (label: string, lines: readonly string[]): string[] => [
    `${label}: ${lines.length}`,
    ...lines.slice(0, EXAMPLES_SHOWN).map((line) => `  ${line}`),
  ];
  return [
    `Seed ${seed}, ${seconds} s. Faults: ${sum(Object.values(faults))}. Rebuilds: ${rebuilds}. Comparisons: ${comparisons}.`,
    `Killed: ${formatFaults('kill')}`,
    `Frozen: ${formatFaults('freeze')}`,
    `Edits: ${edits.acknowledged} acknowledged, ${edits.inDoubt} in doubt, ${edits.undone} refused or rolled back`,
    ...formatList('Differences', summary.differences),
    ...formatList('Lost writes', summary.lostWrites),
    ...formatList('Other problems', summary.problems),
  ].join('\n');
}
