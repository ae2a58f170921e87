import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { uniqBy } from 'es-toolkit';
import { mustExist } from '../database/row';

/** The highest id that plain SQL may choose. It leaves the table's counter room for seven trillion more rows. */
const MAX_CHOSEN_ID = 9_000_000_000_000_000;
/** Renumbering skips this many ids, so that no row gets the id of a deleted one, which orders and links may still use. */
const ID_GAP = 1_000_000;
/** Once a gmall database has been imported, lower ids are reserved for it in every table. */
const FIRST_ID_ABOVE_GMALL = 1_000_000_000;

/** In a BEFORE INSERT trigger, an id that the counter is about to generate reads as 0. */
const TRIGGER_CONDITIONS = {
  insert: `NEW.id NOT BETWEEN 0 AND ${MAX_CHOSEN_ID}`,
  update: `NEW.id <> OLD.id AND NEW.id NOT BETWEEN 1 AND ${MAX_CHOSEN_ID}`,
};

interface IdColumn {
  tableName: string;
  columnName: string;
  condition?: string;
}

/** The statements that renumber rows whose ids are too large for the API, and that keep such ids out afterwards. */
@Injectable()
export class SafeIdsRepository {
  constructor(private readonly database: Database) {}

  /** Does not read `information_schema`, whose counters MySQL caches for a day. */
  async hasUnsafeCounter(table: string): Promise<boolean> {
    const shown = mustExist(
      await this.database.first<{ 'Create Table': string }>('SHOW CREATE TABLE ??', [table]),
    );
    const [, counter] = /^\) ENGINE=\w+ AUTO_INCREMENT=(\d+)/m.exec(shown['Create Table']) ?? [];
    return Number(counter) > Number.MAX_SAFE_INTEGER;
  }

  /** Gives the rows with unsafe ids new ones, updates every reference to them, and returns their number. */
  async renumberRows(sql: Sql, table: string): Promise<number> {
    const firstId = await this.findFirstFreeId(sql, table);
    const { affectedRows } = await sql.execute(
      `INSERT INTO renumbered_id (table_name, old_id, new_id)
       SELECT ?, id, ? + ROW_NUMBER() OVER (ORDER BY id) FROM ?? WHERE id > ?`,
      [table, firstId, table, MAX_CHOSEN_ID],
    );
    const columns = await this.findIdColumns(sql, table);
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

  async lowerCounter(table: string): Promise<void> {
    const nextId = await this.findFirstFreeId(this.database, table);
    await this.database.execute('ALTER TABLE ?? AUTO_INCREMENT = ?', [table, nextId]);
  }

  /** Uses triggers, because neither MySQL nor MariaDB allows a CHECK constraint on an AUTO_INCREMENT column. */
  async createMissingTriggers(tables: readonly string[]): Promise<void> {
    const existing = await this.database.rows<{ name: string }>(
      'SELECT trigger_name AS name FROM information_schema.triggers WHERE trigger_schema = DATABASE()',
    );
    for (const table of tables) {
      for (const [event, condition] of Object.entries(TRIGGER_CONDITIONS)) {
        const name = `${table}_id_${event}`;
        if (existing.some((trigger) => trigger.name === name)) continue;
        await this.database.execute(
          `CREATE TRIGGER ${name} BEFORE ${event} ON ${table} FOR EACH ROW BEGIN
           IF ${condition} THEN SIGNAL SQLSTATE '22003' SET MESSAGE_TEXT =
             '${table}.id must be between 1 and ${MAX_CHOSEN_ID}: the API sends ids as JSON numbers';
           END IF;
         END`,
        );
      }
    }
  }

  private async findFirstFreeId(sql: Sql, table: string): Promise<number> {
    const found = await sql.first<{ highest: number }>(
      `SELECT GREATEST(
         (SELECT COALESCE(MAX(id), 0) FROM ?? WHERE id BETWEEN 1 AND ?),
         (SELECT COALESCE(MAX(new_id), 0) FROM renumbered_id WHERE table_name = ?),
         (SELECT COALESCE(MAX(IF(table_name = ?, highest, ?)), 0) FROM gmall_range)) AS highest`,
      [table, MAX_CHOSEN_ID, table, table, FIRST_ID_ABOVE_GMALL],
    );
    return mustExist(found).highest + ID_GAP;
  }

  /** Finds the table's id and every column that a chain of foreign keys ties to it, even in tables that the shop added. */
  private async findIdColumns(sql: Sql, table: string): Promise<IdColumn[]> {
    const foreignKeys = await sql.rows<IdColumn & { parentTable: string; parentColumn: string }>(
      `SELECT table_name AS tableName, column_name AS columnName, referenced_table_name AS parentTable,
         referenced_column_name AS parentColumn
       FROM information_schema.key_column_usage WHERE table_schema = DATABASE() AND referenced_table_schema = DATABASE()`,
    );
    // Iterating a Set also visits what is added meanwhile, so this follows chains of any length.
    const found = new Set<IdColumn>([{ tableName: table, columnName: 'id' }]);
    for (const { tableName, columnName } of found) {
      for (const key of foreignKeys)
        if (key.parentTable === tableName && key.parentColumn === columnName) found.add(key);
    }
    // An attribute's category may be on any level, so it has no foreign key.
    const [, level] = /^base_category(\d)$/.exec(table) ?? [];
    if (level)
      found.add({
        tableName: 'base_attr_info',
        columnName: 'category_id',
        condition: `category_level = ${level}`,
      });
    return uniqBy([...found], ({ tableName, columnName }) => `${tableName}.${columnName}`);
  }
}
