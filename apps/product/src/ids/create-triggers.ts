/** Triggers, because neither MySQL nor MariaDB allows a CHECK constraint on an AUTO_INCREMENT column. */
import type { Sql } from '@huojia/platform/mysql';
import { MAX_CHOSEN_ID, TABLES_WITH_SHOWN_IDS } from './safe-ids';

/** Before an insert, an id that the counter will give reads as 0. */
const IS_REFUSED = {
  insert: `NEW.id NOT BETWEEN 0 AND ${MAX_CHOSEN_ID}`,
  update: `NEW.id <> OLD.id AND NEW.id NOT BETWEEN 1 AND ${MAX_CHOSEN_ID}`,
};

export async function createMissingTriggers(sql: Sql): Promise<void> {
  const existing = await sql.rows<{ name: string }>(
    'SELECT trigger_name AS name FROM information_schema.triggers WHERE trigger_schema = DATABASE()',
  );
  for (const table of TABLES_WITH_SHOWN_IDS) {
    for (const [change, condition] of Object.entries(IS_REFUSED)) {
      const name = `${table}_id_${change}`;
      if (existing.some((trigger) => trigger.name === name)) continue;
      await sql.execute(
        `CREATE TRIGGER ${name} BEFORE ${change} ON ${table} FOR EACH ROW BEGIN
           IF ${condition} THEN SIGNAL SQLSTATE '22003' SET MESSAGE_TEXT =
             '${table}.id must be between 1 and ${MAX_CHOSEN_ID}: the API sends ids as JSON numbers';
           END IF;
         END`,
      );
    }
  }
}
