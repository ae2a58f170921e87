import type { Database } from '@huojia/platform/mysql';
import type { Announcer } from './announcer';
import { Dirty } from './dirty';
import { TableScan } from './table-scan';

/** The rows whose loss shows in search or on an item page. Foreign keys keep the parents that goods use. */
const SCANNED = [
  ['sku_info', 'id'],
  ['sku_info', 'spu_id'],
  ['sku_image', 'sku_id'],
  ['sku_attr_value', 'sku_id'],
  ['sku_sale_attr_value', 'sku_id'],
  ['spu_poster', 'spu_id'],
  ['spu_sale_attr', 'spu_id'],
  ['spu_sale_attr_value', 'spu_id'],
] as const;

/** Notices rows that were deleted or moved, which leaves no `update_time` to poll. It scans the tables in turn. */
export class DeletionScan {
  private readonly scans: TableScan[];
  private next = 0;
  private summary?: string;

  constructor(
    database: Database,
    private readonly announcer: Announcer,
  ) {
    this.scans = SCANNED.map(([table, owner]) => new TableScan(database, table, owner));
  }

  notePolled(table: string, rows: readonly Readonly<Record<string, unknown>>[]): void {
    for (const scan of this.scans) if (scan.table === table) scan.notePolled(rows);
  }

  /**
   * Reads one page of one table.
   * @param saved what the last call gave, perhaps in another process
   * @returns a summary of the checksums to save, by which a later process can tell whether it has missed anything
   */
  async step(saved: string | null): Promise<string | null> {
    if (await this.scans[this.next]?.step((dirty) => this.announcer.defer(dirty))) {
      await this.summarise(saved);
      this.next = (this.next + 1) % this.scans.length;
    }
    return this.summary ?? saved;
  }

  private async summarise(saved: string | null): Promise<void> {
    const totals = this.scans.map(({ total }) => total);
    if (totals.includes(undefined)) return;
    const summary = JSON.stringify({ totals });
    // The first round had nothing to compare with, so only an audit can tell which rows went while nobody watched.
    if (this.summary === undefined && summary !== saved) await this.announcer.announce(Dirty.ofEverything());
    this.summary = summary;
  }
}
