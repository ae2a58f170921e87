import type { GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, uniq, uniqBy } from 'es-toolkit';
import { referencedTable, type MissingReferences } from './references';
import { idsOf, mustExist, type Columns } from './row';
import { checkNewId } from './safe-ids';

/** Two IN lists in one condition multiply, and past its memory limit the optimiser stops using the index. */
const MAX_IN_LIST = 900;

/**
 * Batch statements for any catalogue table, for code that knows the table or the columns only at run time. A batch
 * costs the same few round trips whatever its size.
 */
@Injectable()
export class RowsRepository {
  /** Inserts a row for each item, and returns the items with their new ids. */
  async insertMany<T>(
    sql: Sql,
    table: string,
    items: readonly T[],
    toRow: (item: T) => Columns,
  ): Promise<[item: T, id: number][]> {
    const result = await sql.insertRows(table, items.map(toRow));
    if (!result) return [];
    const step = await this.autoIncrementStep(sql);
    return items.map((item, index) => [item, checkNewId(table, result.insertId + index * step)]);
  }

  /** The ids that one INSERT generates are this far apart. It is more than 1 in a cluster. */
  async autoIncrementStep(sql: Sql): Promise<number> {
    return mustExist(await sql.first<{ step: number }>('SELECT @@auto_increment_increment AS step')).step;
  }

  /** Sets different columns in each row, in one statement. It always advances `update_time`. */
  async updateMany(
    sql: Sql,
    table: string,
    rows: readonly { id: number; columns: Columns }[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const assignments = uniq(rows.flatMap(({ columns }) => Object.keys(columns))).map((column) => {
      const cases = rows
        .filter(({ columns }) => column in columns)
        .map(({ id, columns }) => [id, columns[column]]);
      return {
        text: `?? = CASE id ${'WHEN ? THEN ? '.repeat(cases.length)}ELSE ?? END, `,
        parameters: [column, ...cases.flat(), column],
      };
    });
    await sql.execute(
      `UPDATE ?? SET ${assignments.map(({ text }) => text).join('')}update_time = CURRENT_TIMESTAMP(6) WHERE id IN (?)`,
      [table, ...assignments.flatMap(({ parameters }) => parameters), idsOf(rows)],
    );
  }

  async deleteWhereIn(sql: Sql, table: string, column: string, ids: readonly number[]): Promise<void> {
    if (ids.length > 0) await sql.execute('DELETE FROM ?? WHERE ?? IN (?)', [table, column, ids]);
  }

  /**
   * Finds rows by a unique key and creates those that are missing. The caller must hold the write lock.
   * @returns a function from each key to the id of its row
   */
  async findOrCreate<Key extends Readonly<Record<string, string | number>>>(
    sql: Sql,
    table: string,
    keys: readonly Key[],
  ): Promise<(key: Key) => number> {
    const columns = Object.keys(keys[0] ?? {});
    const serialise = (row: Columns): string => JSON.stringify(columns.map((column) => row[column]));
    const wanted = uniqBy(keys, serialise);
    const ids = new Map<string, number>();
    for (const batch of chunk(wanted, MAX_IN_LIST)) {
      const found = await sql.rows<Columns & { id: number }>(
        `SELECT id, ?? FROM ?? WHERE ${columns.map(() => '?? IN (?)').join(' AND ')}`,
        [columns, table, ...columns.flatMap((column) => [column, uniq(batch.map((key) => key[column]))])],
      );
      for (const row of found) ids.set(serialise(row), row.id);
    }
    const missing = wanted.filter((key) => !ids.has(serialise(key)));
    for (const [key, id] of await this.insertMany(sql, table, missing, (key) => key))
      ids.set(serialise(key), id);
    return (key) => mustExist(ids.get(serialise(key)));
  }

  async findExistingIds(sql: Sql, table: string, ids: readonly unknown[]): Promise<Set<number>> {
    return new Set(idsOf(await sql.rowsIn<{ id: number }>(`SELECT id FROM ${table} WHERE id IN (?)`, ids)));
  }

  async findMissingReferences(sql: Sql, rows: readonly Columns[]): Promise<MissingReferences> {
    const missing = new Map<GmallTable, Set<unknown>>();
    for (const row of rows) {
      for (const column of Object.keys(row)) {
        const table = referencedTable(row, column);
        if (table) missing.set(table, (missing.get(table) ?? new Set()).add(row[column]));
      }
    }
    for (const [table, ids] of missing)
      for (const id of await this.findExistingIds(sql, table, [...ids])) ids.delete(id);
    return missing;
  }
}
