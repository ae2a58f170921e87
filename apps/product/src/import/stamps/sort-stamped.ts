import {
  cellsOf,
  digestOf,
  ExportStamp,
  truncateForReport,
  type ImportOutcome,
  type ImportRow,
  type RejectedRow,
  type SkuId,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { omit } from 'es-toolkit';
import type { Current } from '../../export/read-exported';
import type { Renames } from '../../merging/renames';
import type { CheckedBatch } from '../planning/check-rows';
import { followRenames } from '../planning/follow-renames';
import { isAboutProduct } from '../planning/plan-products';
import { SHARED_FIELDS, type BatchRow } from '../planning/sku-state';
import { readAppliedEdits, stampKeyIn, type AppliedEdit, type EarlierEdits } from './applied-edits';
import { mergeRow, rowCells, StampedColumns } from './merge-row';
import { readStamped, type StampedGoods } from './read-stamped';

const DAMAGED = 'exportStamp: has been altered. Export again, or empty the cell to apply the whole row';
const TWIN =
  'has the same code, barcode, product, title and attributes as an earlier row. Remove one, or give each its own code';
const RECODED =
  'the code was edited, so the exported SKU takes the new one. Empty its exportStamp to make a new SKU';
const REPLACED =
  'the code was edited along with the title, barcode or attributes, so the row is taken for another SKU than the exported one';
const MISPLACED =
  "the code is one SKU's, and the exportStamp another's. If some columns were sorted without the rest, export again. A new SKU needs a code of its own";
const SET_BY_A_COPY =
  'another copy of this export has changed it, and that value stays. To change it again, export again';
const DELETED = 'deleted since the export, and not made again. Empty its exportStamp to bring it back';

/** The rows that are left to plan, and what has already become of the others. */
export interface SortedRows extends Pick<ImportOutcome, 'conflicts' | 'warnings' | 'outdated'> {
  rows: BatchRow[];
  refused: RejectedRow[];
  unchanged: SkuId[];
  unchangedProducts: number;
  applied: AppliedEdit[];
}

/** Reduces each row of this shop's exports to its edits, and gives every row today's names. */
export async function sortStamped(
  sql: Sql,
  batch: CheckedBatch,
  renames: Renames,
  mode: 'look' | 'lock',
): Promise<SortedRows> {
  const stamps = new Map<ImportRow, ExportStamp>();
  for (const row of batch.rows) {
    const stamp = row.exportStamp && ExportStamp.read(row.exportStamp);
    if (stamp) stamps.set(row, stamp);
  }
  const earlierEditsOf = await readAppliedEdits(sql, batch.overwrite ? [] : [...stamps.keys()], batch.source);
  for (const [row, stamp] of stamps)
    if (!row.isCopy) stamps.set(row, stamp.withCells(earlierEditsOf(row).thisFile));
  const goods = stamps.size > 0 && !batch.overwrite ? await readStamped(sql, stamps, mode) : undefined;
  const sorter = new Sorter(batch, renames, goods, earlierEditsOf);
  for (const row of batch.rows) sorter.add(row, stamps.get(row));
  return sorter.sorted;
}

class Sorter {
  readonly sorted: SortedRows = {
    rows: [],
    refused: [],
    unchanged: [],
    unchangedProducts: 0,
    applied: [],
    conflicts: [],
    warnings: [],
    outdated: 0,
  };
  private stampedColumns?: StampedColumns;

  constructor(
    private readonly batch: CheckedBatch,
    private readonly renames: Renames,
    private readonly goods: StampedGoods | undefined,
    private readonly earlierEditsOf: (row: ImportRow) => EarlierEdits,
  ) {}

  add(row: ImportRow, stamp: ExportStamp | undefined): void {
    const { line } = row;
    if (row.exportStamp && !stamp && !this.batch.overwrite) {
      this.refuse(row, DAMAGED);
      return;
    }
    const fate = (stamp && this.goods?.fateOf(stamp, row)) ?? 'foreign';
    if (!stamp || fate === 'foreign') {
      this.addWhole(row, stamp);
      return;
    }

    this.stampedColumns ??= new StampedColumns(this.batch, this.batch.hasMoreAttributes ?? false);
    const stored = fate === 'deleted' ? new Map<string, string>() : cellsOf(fate);
    const edits = this.stampedColumns.editsOf(row, stamp, stored);
    if (row.isCopy || isOtherGoods(row, stamp, edits, stored)) {
      // Applied whole, the row would undo every change that has been made to that SKU.
      const holders = this.goods?.holdersOf(edits.get('sku') ?? '') ?? [];
      if (holders.some((id) => id <= stamp.subject.lastSkuId)) {
        this.refuse(row, MISPLACED);
        return;
      }
      if (!row.isCopy && !stamp.subject.isProduct) this.sorted.warnings.push({ line, message: REPLACED });
      this.addWhole(withoutStaleCells(row, edits), stamp);
      return;
    }
    if (fate !== 'deleted') {
      this.addEdits(row, stamp, edits, fate, stored);
      return;
    }

    this.sorted.warnings.push({ line, message: DELETED });
    const source = truncateForReport(row.sku ?? row.title ?? row.spuName ?? '');
    if (edits.size > 0) this.sorted.conflicts.push({ line, column: null, shop: null, source });
  }

  private addWhole(row: ImportRow, stamp: ExportStamp | undefined): void {
    // The sender lets twins through in case their stamps tell them apart.
    if (row.exportStamp && row.keys.length === 0) {
      this.refuse(row, TWIN);
      return;
    }
    const isProduct = stamp?.subject.isProduct === true && isAboutProduct(row);
    this.sorted.rows.push({ ...followRenames(row, this.batch, this.renames), isProduct });
  }

  private addEdits(
    row: ImportRow,
    stamp: ExportStamp,
    edits: ReadonlyMap<string, string>,
    current: Current,
    stored: ReadonlyMap<string, string>,
  ): void {
    const { sorted } = this;
    const { isProduct } = stamp.subject;
    const {
      row: edited,
      conflicts,
      digests,
    } = edits.size > 0 ? mergeRow(row, stamp, edits, current, this.renames) : { conflicts: [], digests: {} };
    if (edited?.sku !== undefined) {
      const [holder] = this.goods?.holdersOf(edited.sku) ?? [];
      if (holder) {
        this.refuse(row, `sku: the code was edited to one that SKU ${holder} already has`);
        return;
      }
      if (!stamp.had('sku', '')) sorted.warnings.push({ line: row.line, message: RECODED });
    }
    sorted.conflicts.push(...conflicts);
    if (edited) sorted.applied.push({ line: row.line, stampKey: stampKeyIn(row), digests });
    for (const [column, digest] of Object.entries(this.earlierEditsOf(row).otherFiles)) {
      const shop = stored.get(column) ?? '';
      if (!edits.has(column) && digestOf(shop) === digest && (rowCells(row).get(column) ?? shop) !== shop)
        sorted.warnings.push({ line: row.line, message: `${column}: ${SET_BY_A_COPY}` });
    }
    if (edited) sorted.rows.push(isProduct ? { ...edited, product: current.product, isProduct } : edited);
    else if (isProduct) sorted.unchangedProducts++;
    else sorted.unchanged.push(current.id);
    if (edits.size === 0 && [...rowCells(row)].some(([column, cell]) => cell !== (stored.get(column) ?? '')))
      sorted.outdated++;
  }

  private refuse({ line }: ImportRow, reason: string): void {
    this.sorted.refused.push({ line, reason });
  }
}

/** A row that was copied to describe new goods keeps its stamp, and its original may have left the sheet. */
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

/** What a copy says of its product and brand is only the export's old word on them, unless it was edited. */
function withoutStaleCells(row: ImportRow, edits: ReadonlyMap<string, string>): ImportRow {
  const isStale = (field: (typeof SHARED_FIELDS)[number]): boolean =>
    !edits.has(field) && (field === 'brandLogo' || !edits.has('product'));
  return omit(row, SHARED_FIELDS.filter(isStale));
}
