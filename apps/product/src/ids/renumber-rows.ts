/**
 * One huge id raises a table's counter, so every later row gets an unsafe id too, and InnoDB lowers a counter only as far
 * as the highest id. So those rows move down, with everything that refers to them. `renumbered_id` records each move.
 */
import type { Database, Sql } from '@huojia/platform/mysql';
import { log } from '@huojia/platform/runtime';
import { uniqBy } from 'es-toolkit';
import { lockKeys } from '../outbox/catalogue-writer';
import { present } from '../storage/bulk-statements';
import { MAX_CHOSEN_ID } from './safe-ids';

/** The old counter is lost. This gap keeps new rows off the ids of deleted ones, which orders and links may still name. */
const GAP = 1_000_000;
/** Once a gmall database has been imported, lower ids are its own in every table. */
const LEAST_ID_BESIDE_GMALL = 1_000_000_000;

interface Reference {
  tableName: string;
  columnName: string;
  condition?: string;
}

export async function renumberUnsafeRows(database: Database, table: string): Promise<void> {
  // A row that is inserted between the two steps keeps the counter high, so they are repeated.
  while (await hasUnsafeCounter(database, table)) {
    const rows = await database.transaction((sql) => moveRows(sql, table));
    await database.execute('ALTER TABLE ?? AUTO_INCREMENT = ?', [table, await firstFreeId(database, table)]);
    log.warn({ table, rows }, 'Ids that were too large for the API have been changed: see renumbered_id');
  }
}

/** Not from `information_schema`, whose counters MySQL caches for a day. */
async function hasUnsafeCounter(sql: Sql, table: string): Promise<boolean> {
  const shown = present(await sql.first<{ 'Create Table': string }>('SHOW CREATE TABLE ??', [table]));
  const [, counter] = /^\) ENGINE=\w+ AUTO_INCREMENT=(\d+)/m.exec(shown['Create Table']) ?? [];
  return Number(counter) > Number.MAX_SAFE_INTEGER;
}

async function firstFreeId(sql: Sql, table: string): Promise<number> {
  const found = await sql.first<{ highest: number }>(
    `SELECT GREATEST(
       (SELECT COALESCE(MAX(id), 0) FROM ?? WHERE id BETWEEN 1 AND ?),
       (SELECT COALESCE(MAX(new_id), 0) FROM renumbered_id WHERE table_name = ?),
       (SELECT COALESCE(MAX(IF(table_name = ?, highest, ?)), 0) FROM gmall_range)) AS highest`,
    [table, MAX_CHOSEN_ID, table, table, LEAST_ID_BESIDE_GMALL],
  );
  return present(found).highest + GAP;
}

async function moveRows(sql: Sql, table: string): Promise<number> {
  await lockKeys(sql);
  const firstId = await firstFreeId(sql, table);
  const { affectedRows } = await sql.execute(
    `INSERT INTO renumbered_id (table_name, old_id, new_id)
     SELECT ?, id, ? + ROW_NUMBER() OVER (ORDER BY id) FROM ?? WHERE id > ?`,
    [table, firstId, table, MAX_CHOSEN_ID],
  );
  const columns = await columnsHolding(sql, table);
  await sql.execute('SET foreign_key_checks = 0');
  try {
    for (const { tableName, columnName, condition = 'TRUE' } of columns) {
      await sql.execute(
        `UPDATE renumbered_id moved JOIN ?? t ON t.?? = moved.old_id SET t.?? = moved.new_id
         WHERE moved.table_name = ? AND moved.new_id > ? AND ${condition}`,
        [tableName, columnName, columnName, table, firstId],
      );
    }
  } finally {
    await sql.execute('SET foreign_key_checks = 1');
  }
  return affectedRows;
}

/** The table's id, and every column that a chain of foreign keys ties to it, in tables that the shop has added too. */
async function columnsHolding(sql: Sql, table: string): Promise<Reference[]> {
  const keys = await sql.rows<Reference & { parentTable: string; parentColumn: string }>(
    `SELECT table_name AS tableName, column_name AS columnName, referenced_table_name AS parentTable,
       referenced_column_name AS parentColumn
     FROM information_schema.key_column_usage WHERE table_schema = DATABASE() AND referenced_table_schema = DATABASE()`,
  );
  const found = new Set<Reference>([{ tableName: table, columnName: 'id' }]);
  for (const { tableName, columnName } of found) {
    for (const key of keys)
      if (key.parentTable === tableName && key.parentColumn === columnName) found.add(key);
  }
  // An attribute's category may be of any level, so no foreign key names it.
  const [, level] = /^base_category(\d)$/.exec(table) ?? [];
  if (level)
    found.add({
      tableName: 'base_attr_info',
      columnName: 'category_id',
      condition: `category_level = ${level}`,
    });
  return uniqBy([...found], ({ tableName, columnName }) => `${tableName}.${columnName}`);
}
