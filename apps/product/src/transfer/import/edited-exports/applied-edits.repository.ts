import { digestOf, ExportStamp, UNDO_DAYS, type ImportRow } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { currentActor } from '@huojia/platform/runtime';
import { Injectable } from '@nestjs/common';
import { groupBy, uniq } from 'es-toolkit';
import { AppliedEditEntity } from './applied-edit.entity';

export interface AppliedEdit {
  line: number;
  stampKey: string;
  /** The digest of each applied cell, by its column. */
  digests: Record<string, string>;
}

/**
 * The digests of the cells that earlier imports applied, by column. Those of other files are kept apart, because
 * another file may be a colleague's copy of the export, which never held this file's edits.
 */
export type EarlierEdits = Record<'thisFile' | 'otherFiles', Record<string, string>>;

const currentImporter = (): string => currentActor() ?? 'service';

/** Returns a short key for the row's export stamp. */
export const stampKeyOfRow = ({ exportStamp = '' }: ImportRow): string =>
  `${digestOf(ExportStamp.subjectKeyOf(exportStamp))}.${digestOf(exportStamp)}`;

/**
 * Stores the edits that imports have applied from exported rows. A file is often corrected and imported again, and its
 * cells must then be compared with what it held last time: a price that is put back to the exported one is an edit.
 */
@Injectable()
export class AppliedEditsRepository {
  constructor(private readonly database: Database) {}

  /** Returns a lookup of each row's earlier edits. A file is identified by its name and by who imports it. */
  async findEarlier(
    sql: Sql,
    rows: readonly ImportRow[],
    source: string | undefined,
  ): Promise<(row: ImportRow) => EarlierEdits> {
    const stored = await sql.rowsIn<Pick<AppliedEditEntity, 'stampKey' | 'source' | 'actor' | 'digests'>>(
      'SELECT stamp_key AS stampKey, source, actor, digests FROM applied_edit WHERE stamp_key IN (?) ORDER BY id',
      uniq(rows.map(stampKeyOfRow)),
    );
    const byStamp = groupBy(stored, ({ stampKey }) => stampKey);
    return (row) => {
      const earlier: EarlierEdits = { thisFile: {}, otherFiles: {} };
      for (const edit of byStamp[stampKeyOfRow(row)] ?? []) {
        const isThisFile = edit.source === source && edit.actor === currentImporter();
        Object.assign(isThisFile ? earlier.thisFile : earlier.otherFiles, JSON.parse(edit.digests));
      }
      return earlier;
    };
  }

  async record(sql: Sql, runId: number, source: string, edits: readonly AppliedEdit[]): Promise<void> {
    const actor = currentImporter();
    await sql.insert(
      AppliedEditEntity,
      edits.map(({ stampKey, digests }) => ({
        runId,
        stampKey,
        source,
        actor,
        digests: JSON.stringify(digests),
      })),
    );
  }

  async deleteByRun(sql: Sql, runId: number): Promise<void> {
    await sql.repository(AppliedEditEntity).delete({ runId });
  }

  /** Deletes up to `limit` rows that are older than the undo period, and returns their number. */
  async deleteExpired(limit: number): Promise<number> {
    const { affectedRows } = await this.database.execute(
      'DELETE FROM applied_edit WHERE update_time < NOW(3) - INTERVAL ? DAY LIMIT ?',
      [UNDO_DAYS, limit],
    );
    return affectedRows;
  }
}
