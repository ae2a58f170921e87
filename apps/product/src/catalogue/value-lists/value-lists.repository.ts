import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Columns, NamedRow } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';

/** Identifies the values of one attribute, or of one sale attribute of an SPU. */
export interface ValueList {
  table: 'base_attr_value' | 'spu_sale_attr_value';
  nameColumn: string;
  /** The columns that identify the attribute. */
  owner: Columns;
}

@Injectable()
export class ValueListsRepository {
  constructor(private readonly rows: RowsRepository) {}

  lockValues(sql: Sql, { table, nameColumn, owner }: ValueList): Promise<NamedRow[]> {
    const conditions = Object.keys(owner).map(() => '?? = ?');
    return sql.rows(`SELECT id, ?? AS name FROM ?? WHERE ${conditions.join(' AND ')} FOR UPDATE`, [
      nameColumn,
      table,
      ...Object.entries(owner).flat(),
    ]);
  }

  async add(sql: Sql, { table, nameColumn, owner }: ValueList, names: readonly string[]): Promise<void> {
    await sql.insertRows(
      table,
      names.map((name) => ({ ...owner, [nameColumn]: name })),
    );
  }

  /** Sets temporary names first, so that two values can swap names without breaking the unique key. */
  async rename(sql: Sql, { table, nameColumn }: ValueList, values: readonly NamedRow[]): Promise<void> {
    await this.rows.updateMany(
      sql,
      table,
      values.map(({ id }) => ({ id, columns: { [nameColumn]: randomUUID() } })),
    );
    await this.rows.updateMany(
      sql,
      table,
      values.map(({ id, name }) => ({ id, columns: { [nameColumn]: name } })),
    );
  }

  delete(sql: Sql, { table }: ValueList, ids: readonly number[]): Promise<void> {
    return this.rows.deleteWhereIn(sql, table, 'id', ids);
  }
}
