import { Rejection } from '@huojia/contracts';
import { problem, type ParamsOf } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { REFERENCED_TABLES, UsageRepository, type ReferencedTable } from './usage.repository';

const MAX_COUNTED = 1000;
const MAX_NAMED = 3;

/** Keeps a brand, category, attribute, value or SPU from being deleted while other rows use it, and says which do. */
@Injectable()
export class UsageService {
  constructor(private readonly usage: UsageRepository) {}

  /** Counts and names what uses the row, by kind. The list is empty for an unused row. */
  async findUsers(sql: Sql, table: ReferencedTable, id: number): Promise<ParamsOf<'goods.inUse'>['users']> {
    const groups = await this.usage.findReferrers(sql, table, id, MAX_COUNTED + 1);
    return groups.map(({ kind, rows }) => ({
      kind,
      count: Math.min(rows.length, MAX_COUNTED),
      capped: rows.length > MAX_COUNTED,
      examples: rows.slice(0, MAX_NAMED),
    }));
  }

  /**
   * Deletes the row with its child rows, or returns a rejection that says what uses it.
   * @param noun what a rejection calls the row in English
   */
  async deleteIfUnused(
    sql: Sql,
    table: ReferencedTable,
    id: number,
    noun: string,
  ): Promise<Rejection | null> {
    const subject = { kind: REFERENCED_TABLES[table].kind, noun, id };
    // A transaction that is about to use the row holds a shared lock on it, through the foreign key.
    const row = await this.usage.lockRow(sql, table, id);
    if (!row) return new Rejection(problem('goods.alreadyGone', subject, 'id'));
    const users = await this.findUsers(sql, table, id);
    if (users.length > 0)
      return new Rejection(problem('goods.inUse', { ...subject, name: row.name, users }, 'id'));
    await this.usage.deleteWithParts(sql, table, id);
    return null;
  }
}
