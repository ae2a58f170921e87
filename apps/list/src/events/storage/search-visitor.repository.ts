import type { Cents } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, range, uniq } from 'es-toolkit';
import { readSearchRef, SEARCH_REF_BYTES, writeSearchRef, type SearchRef } from '../identity/search-ref';

export const MAX_RECENT_SEARCHES = 20;
const ROWS_PER_STATEMENT = 2000;

export interface VisitorSearches {
  /** With the latest first. */
  searches: SearchRef[];
  isCompared: boolean;
}

/** What one interaction adds to the comparison. */
export interface VisitorOutcome {
  visitor: number;
  hasClicked: boolean;
  hasConverted: boolean;
  /** Only that of orders, since anyone can send a purchase event. */
  revenueCents: Cents;
}

export interface GroupTotals {
  visitors: number;
  clickers: number;
  converters: number;
  buyers: number;
  revenueCents: number;
  revenueSquares: number;
}

@Injectable()
export class SearchVisitorRepository {
  constructor(private readonly database: Database) {}

  /** MySQL assigns from left to right, so `compared_since` comes last. */
  async addSearches(
    byVisitor: ReadonlyMap<number, VisitorSearches>,
    comparedSince: number,
    day: string,
  ): Promise<void> {
    const rows = [...byVisitor]
      .sort(([one], [other]) => one - other)
      .map(([visitor, { searches, isCompared }]) => [
        visitor,
        toBytes(searches),
        isCompared ? comparedSince : 0,
        day,
      ]);
    for (const batch of chunk(rows, ROWS_PER_STATEMENT)) {
      await this.database.execute(
        `INSERT INTO search_visitor (visitor, recent_searches, compared_since, day) VALUES ? ON DUPLICATE KEY UPDATE
           recent_searches = LEFT(CONCAT(VALUES(recent_searches), recent_searches), ?),
           day = VALUES(day),
           has_clicked = IF(compared_since < VALUES(compared_since), 0, has_clicked),
           has_converted = IF(compared_since < VALUES(compared_since), 0, has_converted),
           revenue_cents = IF(compared_since < VALUES(compared_since), 0, revenue_cents),
           compared_since = GREATEST(compared_since, VALUES(compared_since))`,
        [batch, MAX_RECENT_SEARCHES * SEARCH_REF_BYTES],
      );
    }
  }

  /** Returns each visitor's searches with the latest first. */
  async findRecentSearches(visitors: readonly number[]): Promise<Map<number, SearchRef[]>> {
    const rows = await this.database.rowsIn<{ visitor: number; bytes: Buffer }>(
      'SELECT visitor, recent_searches AS bytes FROM search_visitor WHERE visitor IN (?)',
      uniq(visitors),
    );
    return new Map(
      rows.map(({ visitor, bytes }) => [
        visitor,
        range(0, bytes.length, SEARCH_REF_BYTES).map((offset) => readSearchRef(bytes, offset)),
      ]),
    );
  }

  async addOutcomes(sql: Sql, outcomes: readonly VisitorOutcome[]): Promise<void> {
    for (const [key, column] of [
      ['hasClicked', 'has_clicked'],
      ['hasConverted', 'has_converted'],
    ] as const) {
      const visitors = outcomes.filter((each) => each[key]).map(({ visitor }) => visitor);
      if (visitors.length > 0)
        await sql.execute('UPDATE search_visitor SET ?? = 1 WHERE visitor IN (?)', [column, uniq(visitors)]);
    }
    const revenues = new Map<number, Cents>();
    for (const { visitor, revenueCents } of outcomes)
      if (revenueCents !== 0) revenues.set(visitor, (revenues.get(visitor) ?? 0) + revenueCents);
    if (revenues.size === 0) return;
    await sql.execute(
      `UPDATE search_visitor
       SET revenue_cents = revenue_cents + CASE visitor ${'WHEN ? THEN ? '.repeat(revenues.size)}END
       WHERE visitor IN (?)`,
      [...[...revenues].flat(), [...revenues.keys()]],
    );
  }

  /** It divides the visitors as `isInControlGroup` does. */
  async totalByGroup(
    comparedSince: number,
    controlPercent: number,
  ): Promise<(GroupTotals & { isControl: number })[]> {
    return this.database.rows(
      `SELECT visitor % 100 < ? AS isControl, COUNT(*) AS visitors,
         CAST(SUM(has_clicked) AS SIGNED) AS clickers, CAST(SUM(has_converted) AS SIGNED) AS converters,
         CAST(SUM(revenue_cents > 0) AS SIGNED) AS buyers,
         SUM(revenue_cents * 1e0) AS revenueCents, SUM(POW(revenue_cents, 2)) AS revenueSquares
       FROM search_visitor WHERE compared_since = ? GROUP BY isControl`,
      [controlPercent, comparedSince],
    );
  }
}

function toBytes(refs: readonly SearchRef[]): Buffer {
  const bytes = Buffer.allocUnsafe(refs.length * SEARCH_REF_BYTES);
  refs.forEach((ref, index) => writeSearchRef(bytes, index * SEARCH_REF_BYTES, ref));
  return bytes;
}
