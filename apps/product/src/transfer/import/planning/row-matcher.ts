import {
  countAttributes,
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
import { problem } from '@huojia/messages';
import { groupBy, sortBy } from 'es-toolkit';
import type { BatchRow, NamedColumns, StoredSku } from './sku-state';

/** Returns the row's most reliable key. A barcode is followed by a second key, for a SKU that has no barcode yet. */
export function keysToTry(row: BatchRow): KeyKind[] {
  if (row.stamped) return [];
  const own = KEY_KINDS.filter((kind) => row.keys.includes(kind));
  if (row.sku && own[0] === 'code') return ['code'];
  const usable = own.filter((kind) => matchKeyOf(kind, row) !== undefined);
  // `everything` is never the second key: with the barcode ignored, it may equal another row's.
  return usable.slice(0, usable[0] === 'barcode' && usable[1] !== 'everything' ? 2 : 1);
}

/** Pairs the rows of one batch with stored SKUs. No SKU is given to two rows. */
export class RowMatcher {
  private readonly indexes = new Map<string, Partial<Record<string, StoredSku[]>>>();
  private readonly hasCodeless: boolean;
  private readonly matchedIds: Set<SkuId>;
  private readonly unclaimed: Map<SkuId, StoredSku>;
  private readonly linesByKey = new Map<string | undefined, number>();

  constructor(
    private readonly candidates: readonly StoredSku[],
    private readonly columns: NamedColumns,
    stampedIds: readonly SkuId[],
  ) {
    this.matchedIds = new Set(stampedIds);
    this.unclaimed = new Map(candidates.map((sku) => [sku.id, sku]));
    this.hasCodeless = candidates.some(({ sku }) => sku === null);
  }

  /** Returns the row's SKU, or undefined when the SKU is new. */
  match(row: BatchRow): StoredSku | undefined | Rejection {
    if (row.stamped) {
      const sku = this.unclaimed.get(row.stamped.id);
      this.unclaimed.delete(row.stamped.id);
      return sku ?? new Rejection(problem('import.repeatedStamp', {}, 'exportStamp'));
    }
    const [kind, fallback] = keysToTry(row);
    if (!kind) return undefined;

    const key = matchKeyOf(kind, this.comparableFields(row, row));
    const earlierLine = this.linesByKey.get(key);
    if (earlierLine !== undefined)
      return new Rejection(problem('import.repeatedKey', { key: kind, firstLine: earlierLine }));
    this.linesByKey.set(key, row.line);

    const found = this.findInAnyForm(kind, row);
    if (found.length > 0) return this.matchOne(found, kind, row);
    if (kind === 'code') return this.matchCodeless(row);
    // A file without a code column, such as a point-of-sale export, matches by barcode whatever the SKU's code is.
    const barcoded =
      kind === 'barcode' && !this.columns.hasCodes
        ? this.candidates.filter(({ id, barcode }) => barcode === row.barcode && !this.matchedIds.has(id))
        : [];
    if (barcoded.length > 0 || !fallback) return this.matchOne(barcoded, kind, row);
    return this.matchOne(
      this.findInAnyForm(fallback, row).filter(({ barcode }) => barcode === null),
      fallback,
      row,
    );
  }

  /** A SKU that was first imported without a code gets the row's code, and is not created a second time. */
  private matchCodeless(row: ImportRow): StoredSku | undefined | Rejection {
    const withoutCode = { ...row, sku: undefined };
    for (const kind of this.hasCodeless && !row.hasCodelessTwin ? keysBesideCode(row) : []) {
      const found = this.find(kind, withoutCode).filter(
        ({ barcode }) => !barcode || !row.barcode || barcode === row.barcode,
      );
      if (found.length > 0) return this.matchOne(found, kind, withoutCode);
    }
    return undefined;
  }

  /** Narrows several matches down by the other keys, and rejects the row if it is still ambiguous. */
  private matchOne(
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
      const skus = left.slice(0, 3).map(({ id, title }) => ({ id, title }));
      return new Rejection(problem('import.severalMatches', { key: kind, count: left.length, skus }));
    }
    if (left[0]) this.matchedIds.add(left[0].id);
    return left[0];
  }

  /**
   * Earlier releases joined the values of a WooCommerce attribute into one, and left a parent's off its variations. A
   * SKU with no code that they imported must still be found, or it would be created a second time.
   */
  private findInAnyForm(kind: KeyKind, row: ImportRow): StoredSku[] {
    const found = this.find(kind, row);
    if (found.length > 0 || countAttributes(row.attrs) === row.attrs.length) return found;
    const groups = Object.values(groupBy(row.attrs, ({ name }) => `:${name}`));
    const joined = groups.map((values) => ({
      name: values[0]?.name ?? '',
      value: values.map(({ value }) => value).join(', '),
    }));
    const single = groups.filter((values) => values.length === 1).flat();
    return [joined, single].flatMap((attrs) => this.find(kind, { ...row, attrs }));
  }

  private find(kind: KeyKind, row: ImportRow): StoredSku[] {
    const key = matchKeyOf(kind, this.comparableFields(row, row));
    if (key === undefined) return [];
    const view = [kind, row.barcode === undefined, row.product === undefined, row.title === undefined].join();
    const index =
      this.indexes.get(view) ??
      groupBy(this.candidates, (sku) => matchKeyOf(kind, this.comparableFields(row, sku)) ?? '');
    this.indexes.set(view, index);
    return index[key]?.filter(({ id }) => !this.matchedIds.has(id)) ?? [];
  }

  /** Keeps only the fields that the row's file has columns for, so that others do not affect a match. The code always counts. */
  private comparableFields(
    row: ImportRow,
    { sku, barcode, product, title, attrs, options = [] }: SkuIdentity,
  ): SkuIdentity {
    const among = (values: readonly ImportAttribute[], names: ReadonlySet<string>): ImportAttribute[] =>
      sortBy(
        values.filter(({ name }) => names.has(name)).map(({ name, value }) => ({ name, value })),
        ['name', 'value'],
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
