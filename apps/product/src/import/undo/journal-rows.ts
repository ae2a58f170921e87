/** How the journal is stored: an entry for each transaction, under the run of the import that made it. */
import { Rejection, UNDO_DAYS, type GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Choices, Image, Table } from './images';

/** Under any server's max_allowed_packet, even as hexadecimal. */
const BYTES_PER_PART = 1_000_000;

export interface RowChange {
  table: Table;
  id: number;
}

export interface Baseline {
  table: GmallTable;
  id: number;
  /** JSON. Null for a row that has none. */
  digests: string | null;
}

export interface Entry {
  created: (RowChange & { digest: string })[];
  updated: (RowChange & { before: Image; after: Image })[];
  deleted: (RowChange & { before: Image })[];
  choices: { skuId: number; before?: Choices; after?: Choices }[];
  baselines: Baseline[];
}

export interface Run {
  id: number;
  source: string;
  actor: string;
  state: 'running' | 'finished' | 'undoing';
  time: Date;
}

export const IS_RECENT = `update_time > NOW(3) - INTERVAL ${UNDO_DAYS} DAY`;

/** The run that last changed something, even if that has been undone. */
export function readLastRun(sql: Sql): Promise<Run | undefined> {
  return sql.first(
    `SELECT id, source, actor, state, update_time AS time FROM import_run
     WHERE last_entry_id IS NOT NULL AND ${IS_RECENT} ORDER BY last_entry_id DESC LIMIT 1`,
  );
}

export async function checkRunIsOpen(sql: Sql, runId: number): Promise<Rejection | undefined> {
  const run = await sql.first<Pick<Run, 'state'>>('SELECT state FROM import_run WHERE id = ?', [runId]);
  if (!run) return new Rejection(`runId: there is no import ${runId}. Start it again`);
  return run.state === 'undoing'
    ? new Rejection(`runId: import ${runId} has been undone meanwhile`)
    : undefined;
}

export async function appendEntry(sql: Sql, runId: number, entry: Entry): Promise<void> {
  const content = await promisify(gzip)(JSON.stringify(entry), { level: 1 });
  const skusIn = (changes: readonly RowChange[]): number =>
    changes.filter(({ table }) => table === 'sku_info').length;
  const { insertId } = await sql.execute(
    'INSERT INTO import_journal (run_id, created, updated, deleted, content) VALUES (?, ?, ?, ?, ?)',
    [
      runId,
      skusIn(entry.created),
      skusIn(entry.updated),
      skusIn(entry.deleted),
      content.subarray(0, BYTES_PER_PART),
    ],
  );
  for (let from = BYTES_PER_PART; from < content.length; from += BYTES_PER_PART) {
    await sql.execute('INSERT INTO import_journal (run_id, first_part_id, content) VALUES (?, ?, ?)', [
      runId,
      insertId,
      content.subarray(from, from + BYTES_PER_PART),
    ]);
  }
  await sql.execute('UPDATE import_run SET last_entry_id = ?, update_time = NOW(3) WHERE id = ?', [
    insertId,
    runId,
  ]);
}

/** Removes a run's newest entry and gives it, with whether it was the only one. */
export async function takeNewestEntry(
  sql: Sql,
  runId: number,
): Promise<{ entry: Entry; wasLast: boolean } | undefined> {
  const [newest, earlier] = await sql.rows<{ id: number }>(
    'SELECT id FROM import_journal WHERE run_id = ? AND first_part_id IS NULL ORDER BY id DESC LIMIT 2',
    [runId],
  );
  if (!newest) return undefined;
  const parts = await sql.rows<{ content: Buffer }>(
    'SELECT content FROM import_journal WHERE run_id = ? AND id >= ? ORDER BY id',
    [runId, newest.id],
  );
  await sql.execute('DELETE FROM import_journal WHERE run_id = ? AND id >= ?', [runId, newest.id]);
  const json = await promisify(gunzip)(Buffer.concat(parts.map(({ content }) => content)));
  return { entry: JSON.parse(json.toString()) as Entry, wasLast: !earlier };
}
