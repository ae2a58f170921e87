import type { Sql } from '@huojia/platform/mysql';
import { chunk, range, sum } from 'es-toolkit';
import { Dirty } from './dirty';

/** This many neighbouring SKUs or SPUs share a checksum, and are announced together. */
const BUCKET_SIZE = 32;
/** Some tens of milliseconds of reading, during which polling waits. */
const PAGE_ROWS = 50_000;
const IDS_PER_LOOKUP = 1000;

type Row = Readonly<Record<string, unknown>>;

/** Finds the goods that have lost rows of one table, by checksums of which rows belong to whom. It reads only an index. */
export class TableScan {
  /** Of the last whole pass, by bucket. */
  private checksums?: Map<number, number>;
  private pass?: { checksums: Map<number, number>; from: number; polled: Map<unknown, Row> };
  private polled = new Map<unknown, Row>();

  constructor(
    private readonly sql: Sql,
    readonly table: string,
    private readonly owner: 'id' | 'sku_id' | 'spu_id',
  ) {}

  get total(): number | undefined {
    return this.checksums && sum([...this.checksums.values()]);
  }

  /** A row that comes and goes between two passes changes no checksum, so rows that polling saw are looked up again. */
  notePolled(rows: readonly Row[]): void {
    for (const row of rows) this.polled.set(row['id'], row);
  }

  /** Reads one page. After the last, it reports the goods that have lost rows, and gives true. */
  async step(report: (dirty: Dirty) => Promise<void>): Promise<boolean> {
    if (!this.pass) {
      this.pass = { checksums: new Map(), from: 0, polled: this.polled };
      this.polled = new Map();
    }
    const { pass } = this;
    const next = await this.readPage(pass.from, pass.checksums);
    if (next !== undefined) {
      pass.from = next;
      return false;
    }
    const dirty = await this.findVanished(pass.polled);
    for (const [bucket, checksum] of this.checksums ?? []) {
      if (pass.checksums.get(bucket) === checksum) continue;
      for (const place of range(BUCKET_SIZE))
        dirty.add(this.owner === 'spu_id' ? 'spu' : 'sku', bucket * BUCKET_SIZE + place);
    }
    await report(dirty);
    this.checksums = pass.checksums;
    this.pass = undefined;
    return true;
  }

  /** Gives the owner at which the next page starts, if there is one. A page is whole buckets. */
  private async readPage(from: number, checksums: Map<number, number>): Promise<number | undefined> {
    const { sql, table, owner } = this;
    const last = await sql.first<{ id: number }>(
      `SELECT ${owner} AS id FROM ${table} WHERE ${owner} BETWEEN ? AND ? ORDER BY ${owner} LIMIT 1 OFFSET ?`,
      [from, Number.MAX_SAFE_INTEGER, PAGE_ROWS],
    );
    const next = last && (Math.floor(last.id / BUCKET_SIZE) + 1) * BUCKET_SIZE;
    const rows = await sql.rows<{ bucket: number; checksum: number }>(
      `SELECT ${owner} DIV ? AS bucket, CAST(SUM(CRC32(CONCAT(id, ' ', ${owner}))) AS UNSIGNED) AS checksum
       FROM ${table} WHERE ${owner} BETWEEN ? AND ? GROUP BY bucket`,
      [BUCKET_SIZE, from, next === undefined ? Number.MAX_SAFE_INTEGER : next - 1],
    );
    for (const { bucket, checksum } of rows) checksums.set(bucket, checksum);
    return next;
  }

  private async findVanished(polled: Map<unknown, Row>): Promise<Dirty> {
    const dirty = new Dirty();
    for (const rows of chunk([...polled.values()], IDS_PER_LOOKUP)) {
      const found = await this.sql.rowsIn<Row>(
        `SELECT id FROM ${this.table} WHERE id IN (?)`,
        rows.map((row) => row['id']),
      );
      const existing = new Set(found.map((row) => row['id']));
      for (const row of rows) if (!existing.has(row['id'])) dirty.addRow(this.table, row);
    }
    return dirty;
  }
}
