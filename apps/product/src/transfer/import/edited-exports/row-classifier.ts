import {
  cellsOf,
  digestOf,
  ExportStamp,
  truncateForReport,
  type ImportOutcome,
  type ImportRow,
  type SkuId,
} from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { omit } from 'es-toolkit';
import type { Renames } from '../../../catalogue/renames/renames';
import type { CurrentGoods } from '../../goods/exported-goods.repository';
import { followRenames } from '../planning/follow-renames';
import { isAboutProduct } from '../planning/plan-products';
import { SHARED_FIELDS, type BatchRow } from '../planning/sku-state';
import type { RowRejection, ValidatedBatch } from '../planning/validate-rows';
import { stampKeyOfRow, type AppliedEdit, type EarlierEdits } from './applied-edits.repository';
import { mergeRow, rowCells, StampedColumns } from './merge-row';

/** The rows that are left to plan, and what has already become of the others. */
export interface ClassifiedRows extends Pick<ImportOutcome, 'conflicts' | 'outdated'> {
  rows: BatchRow[];
  rejected: RowRejection[];
  warnings: { line: number; warning: Problem }[];
  unchanged: SkuId[];
  unchangedProducts: number;
  appliedEdits: AppliedEdit[];
}

/** The stored goods that the export stamps of a batch refer to. */
export interface StampedGoods {
  /** `foreign` means that the stamp's goods were never this shop's. */
  findTarget(stamp: ExportStamp, row: ImportRow): CurrentGoods | 'deleted' | 'foreign';
  /** It knows only the codes that the stamped rows have. */
  skuIdsWithCode(code: string): SkuId[];
}

/** Decides for each row, by its export stamp, whether all of it is applied, only its edited cells, or nothing. */
export class RowClassifier {
  readonly result: ClassifiedRows = {
    rows: [],
    rejected: [],
    unchanged: [],
    unchangedProducts: 0,
    appliedEdits: [],
    conflicts: [],
    warnings: [],
    outdated: 0,
  };
  private stampedColumns?: StampedColumns;

  constructor(
    private readonly batch: ValidatedBatch,
    private readonly renames: Renames,
    private readonly goods: StampedGoods | undefined,
    private readonly earlierEditsOf: (row: ImportRow) => EarlierEdits,
  ) {}

  add(row: ImportRow, stamp: ExportStamp | undefined): void {
    const { line } = row;
    if (row.exportStamp && !stamp && !this.batch.overwrite) {
      this.reject(row, problem('import.alteredStamp', {}, 'exportStamp'));
      return;
    }
    const target = (stamp && this.goods?.findTarget(stamp, row)) ?? 'foreign';
    if (!stamp || target === 'foreign') {
      this.addWhole(row, stamp);
      return;
    }

    this.stampedColumns ??= new StampedColumns(this.batch, this.batch.hasMoreAttributes ?? false);
    const stored = target === 'deleted' ? new Map<string, string>() : cellsOf(target);
    const edits = this.stampedColumns.findEdits(row, stamp, stored);
    if (row.isCopy || isOtherGoods(row, stamp, edits, stored)) {
      // The code belongs to another SKU that existed at the export. Applying the whole row would undo every change
      // that has been made to that SKU since.
      const idsWithCode = this.goods?.skuIdsWithCode(edits.get('sku') ?? '') ?? [];
      if (idsWithCode.some((id) => id <= stamp.subject.lastSkuId)) {
        this.reject(row, problem('import.stampOfOtherSku', {}));
        return;
      }
      if (!row.isCopy && !stamp.subject.isProduct)
        this.result.warnings.push({ line, warning: problem('import.takenForNewSku', {}) });
      this.addWhole(withoutStaleCells(row, edits), stamp);
      return;
    }
    if (target !== 'deleted') {
      this.addEdits(row, stamp, edits, target, stored);
      return;
    }

    this.result.warnings.push({ line, warning: problem('import.deletedSinceExport', {}) });
    const source = truncateForReport(row.sku ?? row.title ?? row.spuName ?? '');
    if (edits.size > 0) this.result.conflicts.push({ line, column: null, shop: null, source });
  }

  private addWhole(row: ImportRow, stamp: ExportStamp | undefined): void {
    // The client sends a stamped row even if none of its keys is unique in the file, since the stamp may identify its
    // SKU. Here the stamp does not, so the row is a duplicate.
    if (row.exportStamp && row.keys.length === 0) {
      this.reject(row, problem('import.duplicateExportedRow', {}));
      return;
    }
    const isProduct = stamp?.subject.isProduct === true && isAboutProduct(row);
    this.result.rows.push({ ...followRenames(row, this.batch, this.renames), isProduct });
  }

  private addEdits(
    row: ImportRow,
    stamp: ExportStamp,
    edits: ReadonlyMap<string, string>,
    current: CurrentGoods,
    stored: ReadonlyMap<string, string>,
  ): void {
    const { result } = this;
    const { isProduct } = stamp.subject;
    const {
      row: edited,
      conflicts,
      digests,
    } = edits.size > 0 ? mergeRow(row, stamp, edits, current, this.renames) : { conflicts: [], digests: {} };
    if (edited?.sku !== undefined) {
      const [otherId] = this.goods?.skuIdsWithCode(edited.sku) ?? [];
      if (otherId) {
        this.reject(row, problem('import.codeTaken', { code: edited.sku, skuId: otherId }, 'sku'));
        return;
      }
      if (!stamp.had('sku', ''))
        result.warnings.push({ line: row.line, warning: problem('import.codeEdited', {}) });
    }
    result.conflicts.push(...conflicts);
    if (edited) result.appliedEdits.push({ line: row.line, stampKey: stampKeyOfRow(row), digests });
    for (const [column, digest] of Object.entries(this.earlierEditsOf(row).otherFiles)) {
      const shop = stored.get(column) ?? '';
      if (!edits.has(column) && digestOf(shop) === digest && (rowCells(row).get(column) ?? shop) !== shop)
        result.warnings.push({ line: row.line, warning: problem('import.changedByOtherFile', {}, column) });
    }
    if (edited) result.rows.push(isProduct ? { ...edited, product: current.product, isProduct } : edited);
    else if (isProduct) result.unchangedProducts++;
    else result.unchanged.push(current.id);
    if (edits.size === 0 && [...rowCells(row)].some(([column, cell]) => cell !== (stored.get(column) ?? '')))
      result.outdated++;
  }

  private reject({ line }: ImportRow, cause: Problem): void {
    this.result.rejected.push({ line, problems: [cause] });
  }
}

/**
 * Detects a row that was copied in the spreadsheet to describe new goods. Such a row keeps the original's stamp, and
 * `isCopy` misses it when the original row has been deleted from the sheet.
 */
function isOtherGoods(
  row: ImportRow,
  stamp: ExportStamp,
  edits: ReadonlyMap<string, string>,
  stored: ReadonlyMap<string, string>,
): boolean {
  if (stamp.subject.isProduct)
    return edits.has('product') || ['sku', 'title', 'price'].some((each) => edits.has(each));
  if (!edits.has('sku') || stamp.had('sku', '') || stored.get('sku') === row.sku) return false;
  return (
    stored.size === 0 || [...edits.keys()].some((column) => /^(title$|barcode$|attr:|option:)/.test(column))
  );
}

/**
 * A copied row's product and brand fields are as old as the export, and its variant id would put the original in the
 * cart. They are dropped unless they were edited.
 */
function withoutStaleCells(row: ImportRow, edits: ReadonlyMap<string, string>): ImportRow {
  const isStale = (field: (typeof SHARED_FIELDS)[number]): boolean =>
    !edits.has(field) && (field === 'brandLogo' || !edits.has('product'));
  return omit(row, [
    ...SHARED_FIELDS.filter(isStale),
    ...(edits.has('variantId') ? [] : ['variantId' as const]),
  ]);
}
