import type { Replacement } from '@huojia/contracts';

/**
 * A parent is a row that many SKUs refer to, so a change to it affects them all. `value` is an attribute value, and
 * `gallery` is an SPU's pictures, by the SPU's id.
 */
export const PARENT_KINDS = [
  'brand',
  'category1',
  'category2',
  'category3',
  'attribute',
  'value',
  'gallery',
] as const;
export type ParentKind = (typeof PARENT_KINDS)[number];
type Kind = 'sku' | 'spu' | ParentKind;

/** For each table that search or an item page shows, the columns that identify what a change to a row affects. */
export const WATCHED_TABLES: Readonly<Record<string, Readonly<Record<string, Kind>>>> = {
  sku_info: { id: 'sku', spu_id: 'spu' },
  sku_image: { sku_id: 'sku' },
  sku_attr_value: { sku_id: 'sku' },
  sku_sale_attr_value: { sku_id: 'sku', spu_id: 'spu' },
  spu_info: { id: 'spu' },
  spu_image: { spu_id: 'gallery' },
  spu_poster: { spu_id: 'spu' },
  spu_sale_attr: { spu_id: 'spu' },
  spu_sale_attr_value: { spu_id: 'spu' },
  base_trademark: { id: 'brand' },
  base_category1: { id: 'category1' },
  base_category2: { id: 'category2' },
  base_category3: { id: 'category3' },
  base_attr_info: { id: 'attribute' },
  base_attr_value: { id: 'value' },
};

const MENTIONS_WATCHED_TABLE = new RegExp(String.raw`\b(${Object.keys(WATCHED_TABLES).join('|')})\b`, 'i');

/** These change no row. product creates its own triggers in the background, so they would start a needless audit. */
const DEFINES_TRIGGER = /^\s*(CREATE|DROP)\s+(OR\s+REPLACE\s+)?(DEFINER\s*=\s*\S+\s+)?TRIGGER\b/i;

/** A transaction that changes more ids than this is published on the bulk lane. */
export const MAX_EDIT_IDS = 200;

/** Beyond this many ids, the set is marked `everything`: an audit finds the changes as well, in bounded memory. */
const MAX_IDS = 4_000_000;

/** The ids of the SKUs, SPUs and parents that have changed, whether through the API or by plain SQL. */
export class ChangeSet {
  /** Set when something changed whose ids are unknown, so that anything may be stale. */
  everything = false;
  /** Only the API's merges and renames add to these. Changes by plain SQL do not. */
  readonly replacements: Replacement[] = [];
  private readonly idsByKind = new Map<Kind, Set<number>>();
  private count = 0;

  static ofEverything(): ChangeSet {
    const changes = new ChangeSet();
    changes.everything = true;
    return changes;
  }

  get size(): number {
    return this.count;
  }

  get isEmpty(): boolean {
    return this.count === 0 && !this.everything;
  }

  ids(kind: Kind): number[] {
    return [...(this.idsByKind.get(kind) ?? [])];
  }

  has(kind: Kind, id: number): boolean {
    return this.idsByKind.get(kind)?.has(id) ?? false;
  }

  /** Ignores an id that the API cannot carry. */
  add(kind: Kind, id: number): void {
    if (!Number.isSafeInteger(id) || id <= 0) return;
    if (this.count >= MAX_IDS) {
      this.everything = true;
      return;
    }
    const ids = this.idsByKind.get(kind) ?? new Set();
    if (!ids.has(id)) this.count += 1;
    this.idsByKind.set(kind, ids.add(id));
  }

  addMany(kind: Kind, ids: Iterable<number>): void {
    for (const id of ids) this.add(kind, id);
  }

  /** Adds a SKU with its SPU, whose other SKUs show it as a variant on their item pages. */
  addSku({ id, spuId }: { id: number; spuId: number }): void {
    this.add('sku', id);
    this.add('spu', spuId);
  }

  /** Adds the ids that a changed row affects. Its values, from before or after the change, may be numbers, text or absent. */
  addRow(table: string, row: Readonly<Record<string, unknown>>): void {
    if (!Object.hasOwn(WATCHED_TABLES, table)) return;
    for (const [column, kind] of Object.entries(WATCHED_TABLES[table] ?? {}))
      this.add(kind, Number(row[column]));
  }

  /** Adds a statement that was logged as text, such as TRUNCATE or ALTER, and so identifies no rows. */
  addStatement(statement: string): void {
    this.everything ||= MENTIONS_WATCHED_TABLE.test(statement) && !DEFINES_TRIGGER.test(statement);
  }

  merge(other: ChangeSet): void {
    this.everything ||= other.everything;
    for (const [kind, ids] of other.idsByKind) this.addMany(kind, ids);
  }
}
