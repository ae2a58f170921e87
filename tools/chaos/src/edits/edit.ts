import type { ShopApi } from '@huojia/testkit/scratch-shop';
import type { EditTargets } from './edit-targets';
import type { RawSql } from './raw-sql';
import type { Outcome, Value, Write } from './write-ledger';

export interface EditContext {
  api: ShopApi;
  sql: RawSql;
  targets: EditTargets;
}

export interface EditResult {
  outcome: Outcome;
  writes: Write[];
}

export interface EditKind {
  /**
   * The relative frequency of this kind. Edits that touch many SKUs are rare, because reindexing those SKUs would hide
   * any drift in them.
   */
  weight: number;
  /** Makes all its random choices before its first `await`, so that they depend on the seed and not on timing. */
  run(context: EditContext): Promise<EditResult>;
}

export function skuWrites(id: number, fields: Readonly<Record<string, Value>>): Write[] {
  return Object.entries(fields).map(([field, value]) => ({ row: `sku_info ${id}`, field, value }));
}
