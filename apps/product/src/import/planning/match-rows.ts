import {
  KEY_KINDS,
  keysBesideCode,
  matchKeyOf,
  Rejection,
  type ImportAttribute,
  type ImportRow,
  type KeyKind,
  type SkuId,
  type SkuIdentity,
} from '@huojia/contracts';
import { groupBy, sortBy } from 'es-toolkit';
import type { BatchRow, NamedColumns, StoredSku } from './sku-state';

const KEY_NAMES: Record<KeyKind, string> = {
  code: 'code',
  barcode: 'barcode',
  options: 'product and attributes',
  title: 'title',
  everything: 'title and attributes',
};

/** The row's surest key. After a barcode comes one more, for a SKU that is only now getting its barcode. */
export function keysToTry(row: BatchRow): KeyKind[] {
  if (row.stored) return [];
  const own = KEY_KINDS.filter((kind) => row.keys.includes(kind));
  if (row.sku && own[0] === 'code') return ['code'];
  const usable = own.filter((kind) => matchKeyOf(kind, row) !== undefined);
  // Without its barcode, `everything` may well be another row's too.
  return usable.slice(0, usable[0] === 'barcode' && usable[1] !== 'everything' ? 2 : 1);
}

/** Pairs the rows of one batch with stored SKUs. No SKU is given to two rows. */
export class Matcher {
  private readonly indexes = new Map<string, Partial<Record<string, StoredSku[]>>>();
  private readonly hasCodeless: boolean;
  private readonly takenSkus: Set<SkuId>;
  private readonly unclaimed: Map<SkuId, StoredSku>;
  private readonly takenKeys = new Map<string | undefined, number>();

  constructor(
    private readonly candidates: readonly StoredSku[],
    private readonly columns: NamedColumns,
    stampedIds: readonly SkuId[],
  ) {
    this.takenSkus = new Set(stampedIds);
    this.unclaimed = new Map(candidates.map((sku) => [sku.id, sku]));
    this.hasCodeless = candidates.some(({ sku }) => sku === null);
  }

  /** The row's SKU, or undefined when it is new. */
  match(row: BatchRow): StoredSku | undefined | Rejection {
    if (row.stored) {
      const sku = this.unclaimed.get(row.stored.id);
      this.unclaimed.delete(row.stored.id);
      return sku ?? new Rejection('exportStamp: an earlier row is about the same SKU');
    }
    const [kind, fallback] = keysToTry(row);
    if (!kind) return undefined;

    const key = matchKeyOf(kind, this.asSeenBy(row, row));
    const rival = this.takenKeys.get(key);
    if (rival !== undefined) return new Rejection(`has the same ${KEY_NAMES[kind]} as line ${rival}`);
    this.takenKeys.set(key, row.line);

    const found = this.find(kind, row);
    if (found.length > 0) return this.takeOne(found, kind, row);
    if (kind === 'code') return this.takeCodeless(row);
    // A till's sheet has barcodes and no codes.
    const barcoded =
      kind === 'barcode' && !this.columns.hasCodes
        ? this.candidates.filter(({ id, barcode }) => barcode === row.barcode && !this.takenSkus.has(id))
        : [];
    if (barcoded.length > 0 || !fallback) return this.takeOne(barcoded, kind, row);
    return this.takeOne(
      this.find(fallback, row).filter(({ barcode }) => barcode === null),
      fallback,
      row,
    );
  }

  /** Goods that were first loaded without codes are given theirs, and not made a second time. */
  private takeCodeless(row: ImportRow): StoredSku | undefined | Rejection {
    const bare = { ...row, sku: undefined };
    for (const kind of this.hasCodeless && !row.hasCodelessTwin ? keysBesideCode(row) : []) {
      const found = this.find(kind, bare).filter(
        ({ barcode }) => !barcode || !row.barcode || barcode === row.barcode,
      );
      if (found.length > 0) return this.takeOne(found, kind, bare);
    }
    return undefined;
  }

  private takeOne(
    found: readonly StoredSku[],
    kind: KeyKind,
    row: ImportRow,
  ): StoredSku | undefined | Rejection {
    // A file may hold just one of several stored SKUs that share a code.
    let left = found;
    for (const next of KEY_KINDS) {
      if (left.length <= 1) break;
      const narrowed = this.find(next, row).filter((sku) => left.includes(sku));
      if (narrowed.length > 0) left = narrowed;
    }
    if (left.length > 1) {
      const ids = left.slice(0, 3).map(({ id }) => id);
      return new Rejection(
        `${left.length} stored SKUs have this ${KEY_NAMES[kind]} (ids ${ids.join(', ')}${left.length > 3 ? '…' : ''}). ` +
          'Add the barcode, attributes or title of the one meant',
      );
    }
    if (left[0]) this.takenSkus.add(left[0].id);
    return left[0];
  }

  private find(kind: KeyKind, row: ImportRow): StoredSku[] {
    const key = matchKeyOf(kind, this.asSeenBy(row, row));
    if (key === undefined) return [];
    const view = [kind, row.barcode === undefined, row.product === undefined, row.title === undefined].join();
    const index =
      this.indexes.get(view) ??
      groupBy(this.candidates, (sku) => matchKeyOf(kind, this.asSeenBy(row, sku)) ?? '');
    this.indexes.set(view, index);
    return index[key]?.filter(({ id }) => !this.takenSkus.has(id)) ?? [];
  }

  /** Only what the row's file has columns for takes part in a comparison. The code always does. */
  private asSeenBy(
    row: ImportRow,
    { sku, barcode, product, title, attrs, options = [] }: SkuIdentity,
  ): SkuIdentity {
    const among = (values: readonly ImportAttribute[], names: ReadonlySet<string>): ImportAttribute[] =>
      sortBy(
        values.filter(({ name }) => names.has(name)).map(({ name, value }) => ({ name, value })),
        ['name'],
      );
    return {
      sku,
      barcode: row.barcode === undefined ? undefined : barcode,
      product: row.product === undefined ? undefined : product,
      title: row.title === undefined ? undefined : title,
      attrs: among(attrs, this.columns.attributeNames),
      options: among(options, this.columns.optionNames),
    };
  }
}
