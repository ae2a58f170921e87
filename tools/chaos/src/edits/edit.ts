import type { ShopApi } from '@huojia/testkit/scratch-shop';
import type { Outcome, Value, Write } from './ledger';
import type { RawSql } from './raw-sql';
import type { Targets } from './targets';

export interface Means {
  api: ShopApi;
  sql: RawSql;
  targets: Targets;
}

export interface Edited {
  outcome: Outcome;
  writes: Write[];
}

export interface EditKind {
  /** How many of a deck of edits are of this kind. Wide ones are rare, since they write over drift. */
  share: number;
  /** Draws all its choices before it first waits, so that they follow from the seed and not from timing. */
  make(means: Means): Promise<Edited>;
}

export function skuWrites(id: number, fields: Readonly<Record<string, Value>>): Write[] {
  return Object.entries(fields).map(([field, value]) => ({ row: `sku_info ${id}`, field, value }));
}
