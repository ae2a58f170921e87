import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';

export const POLLED_ROWS_PER_PAGE = 500;
/** This many consecutive SKU or SPU ids share a checksum, and are published together when it changes. */
export const BUCKET_SIZE = 32;
/** Reading this many takes some tens of milliseconds, during which polling waits. */
const SCANNED_ROWS_PER_PAGE = 50_000;

/** The column of a table that says which SKU or SPU a row belongs to. */
export type OwnerColumn = 'id' | 'sku_id' | 'spu_id';

/** Many rows may share one `update_time`, so a cursor is that time and then the id. */
export type TimeCursor = Readonly<{ time: string; id: number }>;

/** Formats a time as MySQL reads it in our sessions, which are in UTC. */
export function toTimestamp(microseconds: number): string {
  const second = new Date(Math.floor(microseconds / 1e6) * 1000).toISOString().slice(0, 19).replace('T', ' ');
  return `${second}.${String(microseconds % 1e6).padStart(6, '0')}`;
}

/** The queries with which polling capture finds updated and deleted rows. */
@Injectable()
export class PollingRepository {
  constructor(private readonly database: Database) {}

  /** Returns a page of rows in order of `update_time`, each with the given columns and its own cursor. */
  findUpdated(
    table: string,
    columns: readonly string[],
    after: TimeCursor,
    upTo: string,
  ): Promise<TimeCursor[]> {
    return this.database.rows(
      `SELECT ??, id, CAST(update_time AS CHAR) AS time FROM ??
       WHERE update_time >= ? AND (update_time > ? OR id > ?) AND update_time <= ?
       ORDER BY update_time, ??.id LIMIT ?`,
      [columns, table, after.time, after.time, after.id, upTo, table, POLLED_ROWS_PER_PAGE],
    );
  }

  /**
   * Checksums which rows belong to which owner, for a page of whole buckets. It reads only an index.
   * @returns the checksums, and the owner at which the next page starts, if there is one
   */
  async checksumPage(
    table: string,
    owner: OwnerColumn,
    from: number,
  ): Promise<{ buckets: { bucket: number; checksum: number }[]; next?: number }> {
    const last = await this.database.first<{ id: number }>(
      `SELECT ${owner} AS id FROM ${table} WHERE ${owner} BETWEEN ? AND ? ORDER BY ${owner} LIMIT 1 OFFSET ?`,
      [from, Number.MAX_SAFE_INTEGER, SCANNED_ROWS_PER_PAGE],
    );
    const next = last && (Math.floor(last.id / BUCKET_SIZE) + 1) * BUCKET_SIZE;
    const buckets = await this.database.rows<{ bucket: number; checksum: number }>(
      `SELECT ${owner} DIV ? AS bucket, CAST(SUM(CRC32(CONCAT(id, ' ', ${owner}))) AS UNSIGNED) AS checksum
       FROM ${table} WHERE ${owner} BETWEEN ? AND ? GROUP BY bucket`,
      [BUCKET_SIZE, from, next === undefined ? Number.MAX_SAFE_INTEGER : next - 1],
    );
    return { buckets, next };
  }

  async findExistingIds(table: string, ids: readonly unknown[]): Promise<Set<unknown>> {
    const rows = await this.database.rowsIn<{ id: unknown }>(`SELECT id FROM ${table} WHERE id IN (?)`, ids);
    return new Set(rows.map(({ id }) => id));
  }
}
