import {
  ChangeCollector,
  ImportOutcome,
  LIMITS,
  type ImportBatch,
  type ImportChanges,
  type ImportConflict,
  type ImportCounts,
  type RejectedRow,
} from '@huojia/contracts';
import { problem, type Audience } from '@huojia/messages';
import type { Catalogue, CatalogueEntry } from '../open-catalogue';
import { shopRetryPolicy, type ShopClient } from '../shop-client';
import type { WarningReport, Warnings } from '../warnings';
import { toBatches, type Batch } from './batches';
import { ImportPacer } from './import-pacer';
import { getShopSize, withImportRun } from './import-runs';
import { ConfirmationRequiredError, isMassChange, type MassChange } from './mass-change';
import { describeUnindexable, SkuRevisions, waitUntilSearchable } from './wait-until-searchable';

/** The result of an import. Its counts are of SKUs. */
export interface ImportReport extends ImportCounts, WarningReport {
  refused: RejectedRow[];
  /** Present only on a dry run that would update something. */
  changes?: ImportChanges;
  /** Present only when importing an export of this shop or a gmall database. No other source can have conflicts. */
  conflicts?: ImportConflict[];
  /** Present only if the file has products with no SKU. */
  emptyProducts?: ImportCounts;
  /** Present only on a dry run of an import that needs confirmation. */
  massChange?: MassChange;
}

export type ImportProgress = (step: 'compared' | 'saved' | 'searchable', done: number, total: number) => void;

export interface ImportOptions {
  /** The name under which the import is recorded for undo. Without one, it cannot be undone. */
  source?: string;
  dryRun?: boolean;
  /** Applies every cell of an export, and not only the edited ones. */
  overwrite?: boolean;
  /** Proceeds even if the import takes much of the shop off sale. */
  isConfirmed?: boolean;
  onProgress?: ImportProgress;
}

const COUNTS = ['created', 'updated', 'unchanged'] as const;
const sumOf = (counts: ImportCounts): number => counts.created + counts.updated + counts.unchanged;

class Totals {
  readonly skus = { created: 0, updated: 0, unchanged: 0 };
  readonly emptyProducts = { created: 0, updated: 0, unchanged: 0 };
  readonly refused: RejectedRow[] = [];
  readonly conflicts: ImportConflict[] = [];
  readonly saved = new SkuRevisions();
  readonly changes = new ChangeCollector();
  withdrawn = 0;
  /** The number of unedited rows of an export whose SKU has changed in the shop since. */
  outdated = 0;

  constructor(private readonly warnings?: Warnings) {}

  get rowCount(): number {
    return sumOf(this.skus) + sumOf(this.emptyProducts) + this.refused.length;
  }

  add(outcome: ImportOutcome): void {
    for (const count of COUNTS) {
      this.skus[count] += outcome[count];
      this.emptyProducts[count] += outcome.emptyProducts[count];
    }
    this.withdrawn += outcome.withdrawn;
    this.outdated += outcome.outdated;
    this.refused.push(...outcome.refused);
    for (const conflict of outcome.conflicts) this.conflicts.push(conflict);
    this.saved.add(outcome.skus);
    if (outcome.changes) this.changes.merge(outcome.changes);
    for (const line of outcome.unpricedLines) this.warnings?.add(problem('import.unpriced', {}), line);
    for (const { line, ...warning } of outcome.warnings) this.warnings?.addWorded(warning, line);
    for (const line of new Set(outcome.conflicts.map((conflict) => conflict.line)))
      this.warnings?.add(problem('import.conflict', {}), line);
  }
}

/**
 * Sends a catalogue to the shop in batches. It returns when the goods are searchable or indexing has stalled. It is
 * idempotent, so it can be rerun after a failure.
 */
export async function importCatalogue(
  shop: ShopClient,
  catalogue: Catalogue,
  { source, dryRun = false, overwrite = false, isConfirmed = false, onProgress }: ImportOptions = {},
): Promise<{ report: ImportReport; isSearchable: boolean }> {
  const { attributeNames, optionNames, hasCodes, hasMoreAttributes, rowCount, warnings, audience } =
    catalogue;
  const shared = {
    attributeNames,
    optionNames,
    hasCodes,
    hasMoreAttributes,
    overwrite,
    source: source?.slice(0, LIMITS.title),
  };
  // Infinity turns the mass-change check off, because no count can reach a share of it.
  const onSale = isConfirmed || catalogue.offSaleCount === 0 ? Infinity : (await getShopSize(shop)).onSale;
  const massChangeIn = ({ withdrawn }: Totals): MassChange | undefined =>
    isMassChange(withdrawn, onSale) ? { withdrawn, deleted: 0, replaced: 0, total: onSale } : undefined;

  if (!dryRun && isMassChange(catalogue.offSaleCount, onSale)) {
    const dryRunTotals = new Totals();
    await sendAll(shop, catalogue.offSaleRows(), { ...shared, dryRun: true }, dryRunTotals, audience, () =>
      onProgress?.('compared', dryRunTotals.rowCount, catalogue.offSaleCount),
    );
    const change = massChangeIn(dryRunTotals);
    if (change) throw new ConfirmationRequiredError(change);
  }

  const totals = new Totals(warnings);
  const send = (runId?: number): Promise<void> =>
    sendAll(shop, catalogue.entries, { ...shared, dryRun, runId }, totals, audience, () =>
      onProgress?.(dryRun ? 'compared' : 'saved', totals.rowCount, rowCount),
    );
  await (dryRun || source === undefined ? send() : withImportRun(shop, source, send));

  const { skus, emptyProducts, refused, conflicts, saved } = totals;
  const massChange = dryRun ? massChangeIn(totals) : undefined;
  if (massChange) warnings.add(problem('import.massChange', massChange));
  if (totals.outdated > 0 && skus.created + skus.updated + conflicts.length === 0)
    warnings.add(problem('import.noEditLeft', {}));
  const isSearchable = await waitUntilSearchable(
    shop,
    saved,
    (done) => onProgress?.('searchable', done, saved.length),
    (sku) => warnings.add(describeUnindexable(sku)),
  );
  const changes = totals.changes.toChanges();
  const report: ImportReport = {
    ...skus,
    refused: refused.sort((one, other) => one.line - other.line),
    ...warnings.report(),
    ...(changes.totals.length > 0 && { changes }),
    ...(catalogue.hasStamps && { conflicts }),
    ...(sumOf(emptyProducts) > 0 && { emptyProducts }),
    ...(massChange && { massChange }),
  };
  return { report, isSearchable };
}

async function sendAll(
  shop: ShopClient,
  entries: AsyncIterable<CatalogueEntry>,
  shared: Omit<ImportBatch, 'rows'>,
  totals: Totals,
  audience: Audience,
  onSent: () => void,
): Promise<void> {
  async function send({ json, refused }: Batch): Promise<void> {
    const outcome =
      json &&
      (await shopRetryPolicy.execute(() => shop.post('/admin/product/import/rows', json, ImportOutcome)));
    for (const row of refused) totals.refused.push(row);
    if (!outcome) return;
    totals.add(outcome);
    onSent();
  }

  // The next batch is read while this one is saved. Batches are sent one at a time, so that SKUs keep the file's order.
  const batches = toBatches(entries, shared, audience);
  const pacer = new ImportPacer(shop);
  for (let next = await batches.next(); !next.done;) {
    shop.signal?.throwIfAborted();
    const startedAt = Date.now();
    [, next] = await Promise.all([send(next.value), batches.next()]);
    if (!next.done) await pacer.pauseAfterBatch(Date.now() - startedAt);
  }
}
