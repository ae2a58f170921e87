import { Injectable } from '@nestjs/common';
import type { Columns } from '../../../database/row';
import { ChangeSet } from '../../change-set';
import { ChangePublisher } from '../../publishing/change-publisher';
import { PollingRepository } from './polling.repository';
import { TableScan } from './table-scan';

/**
 * The tables whose deleted rows affect search or an item page, each with the column that names the row's SKU or SPU.
 * Brands, categories and attributes need no scan, because foreign keys prevent deleting one that goods use.
 */
const SCANNED_TABLES = [
  ['sku_info', 'id'],
  ['sku_info', 'spu_id'],
  ['sku_image', 'sku_id'],
  ['sku_attr_value', 'sku_id'],
  ['sku_sale_attr_value', 'sku_id'],
  ['spu_image', 'spu_id'],
  ['spu_poster', 'spu_id'],
  ['spu_sale_attr', 'spu_id'],
  ['spu_sale_attr_value', 'spu_id'],
] as const;

/** Detects rows that were deleted or moved, which leaves no `update_time` to poll. It scans the tables in rotation. */
@Injectable()
export class DeletionScan {
  private readonly scans: TableScan[];
  private current = 0;
  private summary?: string;

  constructor(
    repository: PollingRepository,
    private readonly publisher: ChangePublisher,
  ) {
    this.scans = SCANNED_TABLES.map(([table, owner]) => new TableScan(repository, table, owner));
  }

  trackPolledRows(table: string, rows: readonly Columns[]): void {
    for (const scan of this.scans) if (scan.table === table) scan.trackPolledRows(rows);
  }

  /**
   * Scans one page of one table.
   * @param savedSummary what the last call returned, perhaps in another instance
   * @returns a summary of the checksums, by which a later instance can tell whether it has missed a deletion
   */
  async scanNextPage(savedSummary: string | null): Promise<string | null> {
    if (await this.scans[this.current]?.scanNextPage((changes) => this.publisher.schedule(changes))) {
      await this.updateSummary(savedSummary);
      this.current = (this.current + 1) % this.scans.length;
    }
    return this.summary ?? savedSummary;
  }

  private async updateSummary(savedSummary: string | null): Promise<void> {
    const totals = this.scans.map(({ totalChecksum }) => totalChecksum);
    if (totals.includes(undefined)) return;
    const summary = JSON.stringify({ totals });
    // The first passes had no checksums to compare with, so only an audit can find what was deleted before them.
    if (this.summary === undefined && summary !== savedSummary)
      await this.publisher.publish(ChangeSet.ofEverything());
    this.summary = summary;
  }
}
