import { Warnings } from '@huojia/catalogue-file';
import {
  problemOf,
  GMALL_ROWS,
  GMALL_UNIQUE_NAMES,
  Rejection,
  toRejectedRow,
  withIdInName,
  type GmallRow,
  type GmallTable,
  type RejectedRow,
} from '@huojia/contracts';
import { problem, textOf, type Problem } from '@huojia/messages';
import { groupBy } from 'es-toolkit';
import { commandLanguage } from '../terminal/language';
import type { SourceRow } from './gmall-database';
import type { PictureUrls } from './picture-urls';

/** For the tables that later rows are checked against, the column that holds a row's parent id. */
const PARENT_COLUMNS: Partial<Record<GmallTable, string>> = {
  base_attr_value: 'attr_id',
  spu_image: 'spu_id',
  spu_sale_attr_value: 'spu_id',
  spu_info: 'category3_id',
  sku_info: 'spu_id',
};
const PICTURE_COLUMNS = ['logo_url', 'img_url', 'sku_default_img'];
const LEAF_TABLES: readonly GmallTable[] = [
  'spu_poster',
  'spu_sale_attr',
  'sku_image',
  'sku_attr_value',
  'sku_sale_attr_value',
];

/**
 * gmall has no foreign keys or constraints. This keeps the rows that form a valid catalogue, and reports the others.
 */
export class RowValidator {
  readonly warnings = new Warnings({ language: commandLanguage }, 'id');
  /** The rejected SKUs, with the id in place of a line number. Other rejected rows become warnings. */
  readonly refused: RejectedRow[] = [];
  private readonly accepted = new Map<GmallTable, Map<number, unknown>>();
  private readonly deleted = new Map<GmallTable, Set<number>>();
  private readonly saleAttributeNames = new Map<unknown, unknown>();
  private readonly saleAttributeOfValue = new Map<number, unknown>();
  private readonly rejectedKeys = new Set<string>();
  private readonly variants = new Set<string>();
  private readonly uniqueKeys = new Set<string>();

  constructor(private readonly pictures: PictureUrls) {}

  /** Call this before each table, and after each page of SPUs or SKUs, whose child rows cannot clash across pages. */
  resetUniqueKeys(): void {
    this.uniqueKeys.clear();
  }

  /** Returns the valid rows. Parent tables must be passed before their child tables. */
  filterValid(table: GmallTable, rows: readonly SourceRow[]): GmallRow[] {
    return rows.flatMap((source) => {
      if (source.deleted) {
        this.markDeleted(table, source.id);
        return [];
      }
      const row = this.validateRow(table, source);
      if (row instanceof Rejection) for (const cause of row.problems) this.reject(table, source.id, cause);
      if (!row || row instanceof Rejection) return [];
      if (!LEAF_TABLES.includes(table)) {
        const parentIds = this.accepted.get(table) ?? new Map<number, unknown>();
        parentIds.set(row.id, row[PARENT_COLUMNS[table] ?? 'id']);
        this.accepted.set(table, parentIds);
      }
      return row;
    });
  }

  /**
   * Whether the row is invalid but still exists in gmall, so that the shop must not delete it. This is false for an
   * invalid SKU whose SPU is gone, which counts as removed.
   */
  isRejectedButPresent(table: GmallTable, { id, spu_id: spuId }: SourceRow): boolean {
    const spuIsThere =
      this.accepted.get('spu_info')?.has(Number(spuId)) || this.rejectedKeys.has(`spu_info ${Number(spuId)}`);
    return this.rejectedKeys.has(`${table} ${id}`) && (table === 'spu_info' || spuIsThere);
  }

  /** Warns of SKUs with the same sale attribute values. Both are imported, and staff must decide which is meant. */
  warnOfDuplicateVariants(choices: readonly GmallRow[]): void {
    for (const [skuId, rows] of Object.entries(groupBy(choices, (row) => Number(row['sku_id'])))) {
      const variant = rows
        .map((row) => row['sale_attr_value_id'])
        .sort()
        .join();
      if (this.variants.has(variant)) this.warnings.add(problem('gmall.duplicateVariant', {}), Number(skuId));
      this.variants.add(variant);
    }
  }

  reject(table: GmallTable, id: number, cause: Problem): void {
    if (table === 'sku_info' || table === 'spu_info') this.rejectedKeys.add(`${table} ${id}`);
    if (table !== 'sku_info') {
      this.warnings.add(cause, id);
      return;
    }
    const row = toRejectedRow(id, [cause], { language: commandLanguage });
    this.refused.push({
      ...row,
      reason: (commandLanguage === 'zh' ? `SKU ${id}：` : `sku_info ${id}: `) + row.reason,
    });
  }

  private markDeleted(table: GmallTable, id: number): void {
    if (!LEAF_TABLES.includes(table))
      this.deleted.set(table, (this.deleted.get(table) ?? new Set<number>()).add(id));
  }

  /** Returns the valid row, or the reason for rejecting it, or undefined if its SPU or SKU is soft-deleted. */
  private validateRow(table: GmallTable, source: SourceRow): GmallRow | Rejection | undefined {
    const row: Record<string, unknown> = { ...source };
    for (const [column, owner] of [
      ['spu_id', 'spu_info'],
      ['sku_id', 'sku_info'],
    ] as const) {
      if (
        table.startsWith(owner.slice(0, 4)) &&
        table !== owner &&
        this.deleted.get(owner)?.has(Number(row[column]))
      )
        return undefined;
    }
    const orphaned = this.resolveReferences(table, row);
    if (orphaned) return new Rejection(problem('gmall.orphan', { table, column: orphaned }));
    this.rewritePictures(table, row);
    const { data, error } = GMALL_ROWS[table].safeParse(row);
    if (!data) {
      const faults = error.issues.map((issue) => ({
        column: issue.path.join(),
        en: textOf(problemOf(issue), 'en'),
        zh: textOf(problemOf(issue), 'zh'),
      }));
      return new Rejection(problem('gmall.invalidRow', { table, faults }));
    }
    if (table === 'base_sale_attr') this.saleAttributeNames.set(data.id, row['name']);
    if (table === 'spu_sale_attr_value') this.saleAttributeOfValue.set(data.id, row['base_sale_attr_id']);
    return this.makeUnique(table, data);
  }

  private rewritePictures(table: GmallTable, row: Record<string, unknown>): void {
    for (const column of PICTURE_COLUMNS) {
      const stored = row[column];
      if (typeof stored !== 'string' || stored.trim() === '') continue;
      const url = this.pictures.rewrite(stored.trim());
      row[column] = url;
      const fault = this.pictures.findFault(url);
      if (fault) this.warnings.add(problem('gmall.brokenPictures', { table, ...fault }), Number(row['id']));
    }
  }

  /**
   * Fills in the values that derive from other rows. Returns the name of a column whose parent row is missing, if any.
   */
  private resolveReferences(table: GmallTable, row: Record<string, unknown>): string | undefined {
    const find = (parent: GmallTable, column: string): unknown =>
      this.accepted.get(parent)?.get(Number(row[column]));
    const missingParent = (parent: GmallTable, column: string): string | undefined =>
      find(parent, column) === undefined ? column : undefined;
    const spuOfSku = find('sku_info', 'sku_id');
    if ((table === 'spu_info' || table === 'sku_info') && missingParent('base_trademark', 'tm_id')) {
      if (row['tm_id']) this.warnings.add(problem('gmall.missingBrand', { table }), Number(row['id']));
      row['tm_id'] = null;
    }
    switch (table) {
      case 'base_category2':
        return missingParent('base_category1', 'category1_id');
      case 'base_category3':
        return missingParent('base_category2', 'category2_id');
      case 'base_attr_info':
        return missingParent(`base_category${Number(row['category_level'])}` as GmallTable, 'category_id');
      case 'base_attr_value':
        return missingParent('base_attr_info', 'attr_id');
      case 'spu_info':
        return missingParent('base_category3', 'category3_id');
      case 'spu_image':
      case 'spu_poster':
        return missingParent('spu_info', 'spu_id');
      case 'spu_sale_attr':
        row['sale_attr_name'] ||= this.saleAttributeNames.get(Number(row['base_sale_attr_id']));
        return missingParent('spu_info', 'spu_id') ?? missingParent('base_sale_attr', 'base_sale_attr_id');
      case 'spu_sale_attr_value':
        return this.uniqueKeys.has(keyOf('spu_sale_attr', row, ['spu_id', 'base_sale_attr_id']))
          ? undefined
          : 'spu_sale_attr';
      case 'sku_info':
        if (missingParent('base_category3', 'category3_id')) row['category3_id'] = find('spu_info', 'spu_id');
        return missingParent('spu_info', 'spu_id');
      case 'sku_image':
        if (find('spu_image', 'spu_img_id') !== spuOfSku) row['spu_img_id'] = null;
        return missingParent('sku_info', 'sku_id');
      case 'sku_attr_value':
        row['attr_id'] = find('base_attr_value', 'value_id');
        return missingParent('sku_info', 'sku_id') ?? missingParent('base_attr_value', 'value_id');
      case 'sku_sale_attr_value':
        row['spu_id'] = spuOfSku;
        return (
          missingParent('sku_info', 'sku_id') ??
          (find('spu_sale_attr_value', 'sale_attr_value_id') === spuOfSku ? undefined : 'sale_attr_value_id')
        );
      default:
        return undefined;
    }
  }

  private makeUnique(table: GmallTable, row: GmallRow): GmallRow | Rejection {
    const isFirst = (columns: readonly string[]): boolean => {
      const sale_attribute = this.saleAttributeOfValue.get(Number(row['sale_attr_value_id']));
      const key = keyOf(table, { ...row, sale_attribute }, columns);
      if (this.uniqueKeys.has(key)) return false;
      this.uniqueKeys.add(key);
      return true;
    };
    const pair = UNIQUE_COLUMNS[table];
    if (pair && !isFirst(pair))
      return new Rejection(problem('gmall.duplicateRow', { table, columns: [...pair] }));
    const name = GMALL_UNIQUE_NAMES[table];
    while (name && !isFirst(name)) {
      this.warnings.add(problem('gmall.duplicateName', { table }), row.id);
      row[name[0]] = withIdInName(row[name[0]], row.id);
    }
    return row;
  }
}

const UNIQUE_COLUMNS: Partial<Record<GmallTable, readonly string[]>> = {
  spu_sale_attr: ['spu_id', 'base_sale_attr_id'],
  sku_attr_value: ['sku_id', 'value_id'],
  sku_sale_attr_value: ['sku_id', 'sale_attribute'],
};

const keyOf = (
  table: GmallTable,
  row: Readonly<Record<string, unknown>>,
  columns: readonly string[],
): string => JSON.stringify([table, ...columns.map((column) => String(row[column]))]);
