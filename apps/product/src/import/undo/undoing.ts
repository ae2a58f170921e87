import type { LeftAlone } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { groupBy, isEqual, pick } from 'es-toolkit';
import { dangles, findMissing } from '../../gmall/references';
import type { Changed } from '../../outbox/catalogue-writer';
import { groupOf, NAME_COLUMNS, readImages, TABLES, type Image, type Images, type Table } from './images';
import type { Entry, RowChange } from './journal-rows';

const ROWS_PER_INSERT = 50;

export interface Reversion {
  id: number;
  now: Image;
  /** The fields to put back. */
  fields: Image;
  /** The fields as they were before the import, whether or not they are put back. */
  before: Image;
}

/** One entry while it is being undone, with its rows as they were found. */
export class Undoing {
  readonly leftAlone: LeftAlone[] = [];

  private constructor(
    readonly sql: Sql,
    readonly entry: Entry,
    readonly changed: Changed,
    private readonly found: ReadonlyMap<Table, Images>,
  ) {}

  static async begin(sql: Sql, entry: Entry, changed: Changed): Promise<Undoing> {
    const found = new Map<Table, Images>();
    // Children first, since single saves lock a SKU before its SPU.
    for (const table of TABLES.toReversed()) {
      const ids = [...entry.created, ...entry.updated, ...entry.deleted].flatMap((change) =>
        change.table === table ? change.id : [],
      );
      if (table === 'sku_info') ids.push(...entry.choices.map(({ skuId }) => skuId));
      found.set(table, await readImages(sql, table, 'id', ids, true));
    }
    return new Undoing(sql, entry, changed, found);
  }

  imageOf({ table, id }: RowChange): Image | undefined {
    return this.found.get(table)?.get(id);
  }

  leave(
    row: RowChange,
    cause: LeftAlone['cause'],
    field: string | null = null,
    image = this.imageOf(row),
  ): void {
    const { table, id } = row;
    const name = [table === 'sku_info' && image?.['sku_code'], image?.[NAME_COLUMNS[table]]];
    this.leftAlone.push({ table, id, name: name.filter(Boolean).join(' '), field, cause });
  }

  /** A field is put back if it still holds what the import wrote, and what it referred to is still there. */
  async reversionsIn(table: Table): Promise<Reversion[]> {
    const updates = this.entry.updated.filter((change) => change.table === table);
    const missing = await findMissing(
      this.sql,
      updates.map(({ before }) => before),
    );
    return updates.flatMap((change) => {
      const { id, before, after } = change;
      const now = this.imageOf(change);
      if (!now) {
        this.leave(change, 'deleted');
        return [];
      }
      const fields: Image = {};
      for (const [group, members] of Object.entries(groupBy(Object.keys(before), groupOf))) {
        const holds = (image: Image): boolean =>
          members.every((field) => isEqual(now[field] ?? null, image[field]));
        if (holds(before)) continue;
        if (!holds(after)) this.leave(change, 'changed', group);
        else if (members.some((field) => dangles(missing, before, field)))
          this.leave(change, 'blocked', group);
        else Object.assign(fields, pick(before, members));
      }
      return Object.keys(fields).length > 0 ? [{ id, now, fields, before }] : [];
    });
  }

  /** Rows that a key refuses are skipped, and the caller looks for what is missing. */
  async insertWherePossible(table: string, rows: readonly Image[]): Promise<void> {
    const columns = Object.keys(rows[0] ?? {});
    // A deleted row may hold a long description, and one statement must fit in a packet.
    for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
      await this.sql.execute('INSERT IGNORE INTO ?? (??) VALUES ?', [
        table,
        columns,
        rows.slice(from, from + ROWS_PER_INSERT).map((row) => columns.map((column) => row[column])),
      ]);
    }
  }

  async existing(table: Table, ids: readonly number[]): Promise<Set<number>> {
    const rows = await this.sql.rowsIn<{ id: number }>(`SELECT id FROM ${table} WHERE id IN (?)`, ids);
    return new Set(rows.map(({ id }) => id));
  }
}
