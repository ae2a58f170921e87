import { progress } from '@huojia/testkit/scratch-shop';
import Table from 'cli-table3';

/** Prints to standard error, so that the output of `--json` stays JSON. */
export function printTable(title: string, head: readonly string[], rows: readonly string[][]): void {
  const table = new Table({ head: [...head], style: { head: [], border: [], compact: true } });
  table.push(...rows);
  progress(`${title}\n${table.toString()}`);
}
