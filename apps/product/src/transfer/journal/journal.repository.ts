import type { LastImport } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { mapValues } from 'es-toolkit';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { IsNull, MoreThanOrEqual } from 'typeorm';
import type { JournalEntry, RowReference } from './journal-entry';
import { JournalPartEntity } from './journal-part.entity';

/** A part of this size stays under any server's `max_allowed_packet`, even when it is sent as hexadecimal. */
const BYTES_PER_PART = 1_000_000;

type JournalTotals = Pick<LastImport, 'created' | 'updated' | 'deleted' | 'steps'>;

/** Stores the undo journal: one gzipped entry for each transaction of an import, in as many rows as it needs. */
@Injectable()
export class JournalRepository {
  constructor(private readonly database: Database) {}

  /** Returns the entry's id. */
  async append(sql: Sql, runId: number, entry: JournalEntry): Promise<number> {
    const content = await promisify(gzip)(JSON.stringify(entry), { level: 1 });
    const countSkus = (rows: readonly RowReference[]): number =>
      rows.filter(({ table }) => table === 'sku_info').length;
    const counts = {
      created: countSkus(entry.created),
      updated: countSkus(entry.updated),
      deleted: countSkus(entry.deleted),
    };
    const firstPartId = await sql.insert(JournalPartEntity, [
      { runId, ...counts, content: content.subarray(0, BYTES_PER_PART) },
    ]);
    for (let from = BYTES_PER_PART; from < content.length; from += BYTES_PER_PART)
      await sql.insert(JournalPartEntity, [
        { runId, firstPartId, content: content.subarray(from, from + BYTES_PER_PART) },
      ]);
    return firstPartId;
  }

  /** Deletes the run's newest entry, and returns it with whether it was the only one left. */
  async popNewest(sql: Sql, runId: number): Promise<{ entry: JournalEntry; wasLast: boolean } | undefined> {
    const repository = sql.repository(JournalPartEntity);
    const [newest, earlier] = await repository.find({
      select: { id: true },
      where: { runId, firstPartId: IsNull() },
      order: { id: 'DESC' },
      take: 2,
    });
    if (!newest) return undefined;
    const where = { runId, id: MoreThanOrEqual(newest.id) };
    const parts = await repository.find({ where, order: { id: 'ASC' } });
    await repository.delete(where);
    const json = await promisify(gunzip)(Buffer.concat(parts.map(({ content }) => content)));
    return { entry: JSON.parse(json.toString()) as JournalEntry, wasLast: !earlier };
  }

  /** Returns undefined when the run has no entry left. */
  async sumByRun(sql: Sql, runId: number): Promise<JournalTotals | undefined> {
    const sums = await sql.first<Record<keyof JournalTotals, string | null>>(
      `SELECT SUM(created) AS created, SUM(updated) AS updated, SUM(deleted) AS deleted,
         SUM(first_part_id IS NULL) AS steps FROM import_journal WHERE run_id = ?`,
      [runId],
    );
    return sums?.steps == null ? undefined : mapValues(sums, Number);
  }

  /** Deletes up to `limit` rows, and returns their number. */
  async deleteByRun(runId: number, limit: number): Promise<number> {
    return (
      await this.database.execute('DELETE FROM import_journal WHERE run_id = ? LIMIT ?', [runId, limit])
    ).affectedRows;
  }
}
