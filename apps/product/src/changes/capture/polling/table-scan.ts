import { chunk, range, sum } from 'es-toolkit';
import type { Columns } from '../../../database/row';
import { ChangeSet } from '../../change-set';
import { BUCKET_SIZE, type OwnerColumn, type PollingRepository } from './polling.repository';

const IDS_PER_LOOKUP = 1000;

/** One pass over the table, while it is under way. */
interface Pass {
  checksums: Map<number, number>;
  nextOwnerId: number;
  /** The rows that polling saw before this pass began, by id. */
  polledRows: Map<unknown, Columns>;
}

/** Finds the goods that have lost rows of one table, by comparing each pass's checksums with those of the pass before. */
export class TableScan {
  /** The checksums of the last complete pass, by bucket. */
  private checksums?: Map<number, number>;
  private pass?: Pass;
  private polledRows = new Map<unknown, Columns>();

  constructor(
    private readonly repository: PollingRepository,
    readonly table: string,
    private readonly owner: OwnerColumn,
  ) {}

  /** It is undefined until the first pass is complete. */
  get totalChecksum(): number | undefined {
    return this.checksums && sum([...this.checksums.values()]);
  }

  /** A row that comes and goes between two passes changes no checksum, so rows that polling saw are looked up again. */
  trackPolledRows(rows: readonly Columns[]): void {
    for (const row of rows) this.polledRows.set(row['id'], row);
  }

  /** Scans one page. After the last page, it reports the goods that have lost rows, and returns true. */
  async scanNextPage(report: (changes: ChangeSet) => Promise<void>): Promise<boolean> {
    const pass = this.pass ?? this.startPass();
    const { buckets, next } = await this.repository.checksumPage(this.table, this.owner, pass.nextOwnerId);
    for (const { bucket, checksum } of buckets) pass.checksums.set(bucket, checksum);
    if (next !== undefined) {
      pass.nextOwnerId = next;
      return false;
    }
    const changes = await this.findDeleted(pass.polledRows);
    for (const [bucket, checksum] of this.checksums ?? []) {
      if (pass.checksums.get(bucket) === checksum) continue;
      for (const ownerId of range(bucket * BUCKET_SIZE, (bucket + 1) * BUCKET_SIZE))
        changes.addRow(this.table, { [this.owner]: ownerId });
    }
    await report(changes);
    this.checksums = pass.checksums;
    this.pass = undefined;
    return true;
  }

  private startPass(): Pass {
    this.pass = { checksums: new Map(), nextOwnerId: 0, polledRows: this.polledRows };
    this.polledRows = new Map();
    return this.pass;
  }

  private async findDeleted(polledRows: Pass['polledRows']): Promise<ChangeSet> {
    const changes = new ChangeSet();
    for (const batch of chunk([...polledRows], IDS_PER_LOOKUP)) {
      const existing = await this.repository.findExistingIds(
        this.table,
        batch.map(([id]) => id),
      );
      for (const [id, row] of batch) if (!existing.has(id)) changes.addRow(this.table, row);
    }
    return changes;
  }
}
