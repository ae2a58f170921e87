import type { Database } from '@huojia/mysql';
import { range, sum } from 'es-toolkit';
import type { Announcer } from './announcer';
import { Dirty } from './dirty';

/** The rows whose loss shows in search or on an item page. Foreign keys keep the parents that goods use. */
const SCANNED = [
  { table: 'sku_info', owner: 'id' },
  { table: 'sku_info', owner: 'spu_id' },
  { table: 'sku_image', owner: 'sku_id' },
  { table: 'sku_attr_value', owner: 'sku_id' },
  { table: 'sku_sale_attr_value', owner: 'sku_id' },
  { table: 'spu_poster', owner: 'spu_id' },
  { table: 'spu_sale_attr', owner: 'spu_id' },
  { table: 'spu_sale_attr_value', owner: 'spu_id' },
] as const;

/** This many neighbouring SKUs or SPUs share a checksum, and are announced together. */
const BUCKET_SIZE = 32;
/** A scan is followed by a rest this many times as long, so that a large shop's database is not kept busy. */
const REST_FACTOR = 10;

type Checksums = Map<number, number>;

/**
 * Notices rows that were deleted or moved, which leaves no `update_time` to poll. It compares checksums of which rows
 * belong to which goods, and reads only indexes.
 */
export class DeletionScan {
  private readonly checksums: Checksums[] = [];
  private next = 0;
  private restUntil = 0;
  private summary?: string;

  constructor(
    private readonly database: Database,
    private readonly announcer: Announcer,
  ) {}

  /**
   * Scans the next table, unless it is resting.
   * @param saved what the last call gave, perhaps in another process
   * @returns a summary of the checksums to save, by which a later process can tell whether it has missed anything
   */
  async step(saved: string | null): Promise<string | null> {
    const scanned = SCANNED[this.next];
    if (!scanned || performance.now() < this.restUntil) return this.summary ?? saved;
    const began = performance.now();
    const rows = await this.database.rows<{ bucket: number; checksum: number }>(
      `SELECT ?? DIV ? AS bucket, CAST(SUM(CRC32(CONCAT(id, ' ', ??))) AS UNSIGNED) AS checksum
       FROM ?? GROUP BY bucket`,
      [scanned.owner, BUCKET_SIZE, scanned.owner, scanned.table],
    );
    this.restUntil = performance.now() + (performance.now() - began) * REST_FACTOR;

    const now: Checksums = new Map(rows.map(({ bucket, checksum }) => [Number(bucket), checksum]));
    const before = this.checksums[this.next] ?? now;
    await this.announcer.defer(differing(before, now, scanned.owner === 'spu_id' ? 'spu' : 'sku'));
    this.checksums[this.next] = now;
    if (this.checksums.length === SCANNED.length) await this.summarise(saved);
    this.next = (this.next + 1) % SCANNED.length;
    return this.summary ?? saved;
  }

  private async summarise(saved: string | null): Promise<void> {
    const summary = JSON.stringify({ totals: this.checksums.map((each) => sum([...each.values()])) });
    // The first round had nothing to compare with, so only an audit can tell which rows went while nobody watched.
    if (this.summary === undefined && summary !== saved) await this.announcer.announce(Dirty.ofEverything());
    this.summary = summary;
  }
}

function differing(before: Checksums, now: Checksums, kind: 'sku' | 'spu'): Dirty {
  const dirty = new Dirty();
  for (const [bucket, checksum] of before) {
    if (now.get(bucket) === checksum) continue;
    for (const place of range(BUCKET_SIZE)) dirty.add(kind, bucket * BUCKET_SIZE + place);
  }
  return dirty;
}
