import type { SkuId } from '@huojia/contracts';

export const PARENT_KINDS = ['brand', 'category1', 'category2', 'category3', 'attribute', 'value'] as const;
export type ParentKind = (typeof PARENT_KINDS)[number];
type Kind = 'sku' | 'spu' | ParentKind;

/** For each table that search or an item page shows, the columns that say whose goods a row is part of. */
export const WATCHED_TABLES: Readonly<Record<string, Readonly<Record<string, Kind>>>> = {
  sku_info: { id: 'sku', spu_id: 'spu' },
  sku_image: { sku_id: 'sku' },
  sku_attr_value: { sku_id: 'sku' },
  sku_sale_attr_value: { sku_id: 'sku', spu_id: 'spu' },
  spu_info: { id: 'spu' },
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

const NAMES_A_TABLE = new RegExp(String.raw`\b(${Object.keys(WATCHED_TABLES).join('|')})\b`, 'i');

/** Beyond this many ids an audit finds the changes as well, in bounded memory. */
const MAX_IDS = 4_000_000;

/** What some changed rows make stale, however they were noticed. */
export class Dirty {
  /** Something changed that no ids describe. */
  everything = false;
  private readonly byKind = new Map<Kind, Set<number>>();
  private count = 0;

  static ofEverything(): Dirty {
    return Object.assign(new Dirty(), { everything: true });
  }

  get size(): number {
    return this.count;
  }

  get isEmpty(): boolean {
    return this.count === 0 && !this.everything;
  }

  ids(kind: Kind): SkuId[] {
    return [...(this.byKind.get(kind) ?? [])];
  }

  /** A row as it was or as it is. Its values may be numbers or text, and some may be absent. */
  addRow(table: string, row: Readonly<Record<string, unknown>>): void {
    if (!Object.hasOwn(WATCHED_TABLES, table)) return;
    for (const [column, kind] of Object.entries(WATCHED_TABLES[table] ?? {}))
      this.add(kind, Number(row[column]));
  }

  /** A statement that was logged as text, such as TRUNCATE or ALTER, names no rows. */
  addStatement(statement: string): void {
    this.everything ||= NAMES_A_TABLE.test(statement);
  }

  addAll(other: Dirty): void {
    this.everything ||= other.everything;
    for (const [kind, ids] of other.byKind) for (const id of ids) this.add(kind, id);
  }

  add(kind: Kind, id: number): void {
    if (!Number.isSafeInteger(id) || id <= 0) return;
    if (this.count >= MAX_IDS) {
      this.everything = true;
      return;
    }
    const ids = this.byKind.get(kind) ?? new Set();
    this.count -= ids.size;
    this.byKind.set(kind, ids.add(id));
    this.count += ids.size;
  }
}
