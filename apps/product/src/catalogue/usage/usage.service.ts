import { Rejection } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { UsageRepository, type ReferencedTable, type ReferrerGroup } from './usage.repository';

const MAX_COUNTED = 1000;
const MAX_NAMED = 3;

/** Keeps a brand, category, attribute, value or SPU from being deleted while other rows use it, and says which do. */
@Injectable()
export class UsageService {
  constructor(private readonly usage: UsageRepository) {}

  /** Returns text such as `is used by 2 SKUs: Red tea (id 7), Green tea (id 9)`, or undefined for an unused row. */
  async describeUsage(sql: Sql, table: ReferencedTable, id: number): Promise<string | undefined> {
    const groups = await this.usage.findReferrers(sql, table, id, MAX_COUNTED + 1);
    return groups.length > 0 ? `is used by ${groups.map(describeGroup).join('; and ')}` : undefined;
  }

  /**
   * Deletes the row with its child rows, or returns a rejection that says what uses it.
   * @param noun what a rejection calls the row
   */
  async deleteIfUnused(
    sql: Sql,
    table: ReferencedTable,
    id: number,
    noun: string,
  ): Promise<Rejection | null> {
    // A transaction that is about to use the row holds a shared lock on it, through the foreign key.
    if (!(await this.usage.lockRow(sql, table, id))) return new Rejection(`id: there is no ${noun} ${id}`);
    const usage = await this.describeUsage(sql, table, id);
    if (usage) return new Rejection(`id: ${noun} ${id} ${usage}`);
    await this.usage.deleteWithParts(sql, table, id);
    return null;
  }
}

function describeGroup({ pluralNoun, rows }: ReferrerGroup): string {
  const named = rows.slice(0, MAX_NAMED).map(({ id, name }) => `${name} (id ${id})`);
  const count = rows.length > MAX_COUNTED ? `over ${MAX_COUNTED}` : rows.length;
  const noun = count === 1 ? pluralNoun.replace(/ies$/, 'y').replace(/s$/, '') : pluralNoun;
  return `${count} ${noun}: ${named.join(', ')}${rows.length > MAX_NAMED ? '…' : ''}`;
}
