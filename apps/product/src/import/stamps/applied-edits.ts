/**
 * The edits that earlier imports applied from exported rows. A file is often corrected and imported again, and its
 * cells must then be compared with what it held last time: a price that is put back to the exported one is an edit.
 */
import { digestOf, ExportStamp, type ImportRow } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { currentActor } from '@huojia/platform/runtime';
import { groupBy, uniq } from 'es-toolkit';

export interface AppliedEdit {
  line: number;
  stampKey: string;
  /** By column. */
  digests: Record<string, string>;
}

/** Digests by column. Another file may be a colleague's copy of the export, which never held those edits. */
export type EarlierEdits = Record<'thisFile' | 'otherFiles', Record<string, string>>;

const actorNow = (): string => currentActor() ?? 'service';

export const stampKeyIn = ({ exportStamp = '' }: ImportRow): string =>
  `${digestOf(ExportStamp.subjectKeyOf(exportStamp))}.${digestOf(exportStamp)}`;

/** A file is known by its name and by who imports it. */
export async function readAppliedEdits(
  sql: Sql,
  rows: readonly ImportRow[],
  source: string | undefined,
): Promise<(row: ImportRow) => EarlierEdits> {
  const stored = await sql.rowsIn<Record<'stampKey' | 'source' | 'actor' | 'digests', string>>(
    'SELECT stamp_key AS stampKey, source, actor, digests FROM applied_edit WHERE stamp_key IN (?) ORDER BY id',
    uniq(rows.map(stampKeyIn)),
  );
  const byStamp = groupBy(stored, ({ stampKey }) => stampKey);
  return (row) => {
    const earlier: EarlierEdits = { thisFile: {}, otherFiles: {} };
    for (const edit of byStamp[stampKeyIn(row)] ?? []) {
      const isThisFile = edit.source === source && edit.actor === actorNow();
      Object.assign(isThisFile ? earlier.thisFile : earlier.otherFiles, JSON.parse(edit.digests));
    }
    return earlier;
  };
}

export async function recordAppliedEdits(
  sql: Sql,
  runId: number,
  source: string,
  edits: readonly AppliedEdit[],
): Promise<void> {
  await sql.insertRows(
    'applied_edit',
    edits.map(({ stampKey, digests }) => ({
      run_id: runId,
      stamp_key: stampKey,
      source,
      actor: actorNow(),
      digests: JSON.stringify(digests),
    })),
  );
}
