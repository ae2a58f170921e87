import { Rejection } from '@huojia/contracts';
import { Sql } from '@huojia/platform/mysql';
import { isEqual, union, uniq } from 'es-toolkit';
import { present, type Columns } from '../../storage/bulk-statements';
import {
  areSameChoices,
  digestOfImage,
  groupOf,
  readChoices,
  readImages,
  SPU_PARTS,
  TABLES,
  type Choices,
  type Image,
  type Images,
  type Table,
} from './images';
import { appendEntry, checkRunIsOpen, type Baseline, type Entry } from './journal-rows';

/** Passes statements on, and notes the rows that they insert. */
class InsertRecorder extends Sql {
  private readonly inserts: { table: string; ids: unknown[]; firstId: number }[] = [];

  constructor(private readonly inner: Sql) {
    super();
  }

  get dataSource(): Sql['dataSource'] {
    return this.inner.dataSource;
  }

  override async insertRows(table: string, rows: readonly Columns[]): ReturnType<Sql['insertRows']> {
    const result = await this.inner.insertRows(table, rows);
    if (result) this.inserts.push({ table, ids: rows.map((row) => row['id']), firstId: result.insertId });
    return result;
  }

  async insertedIds(): Promise<(table: string) => number[]> {
    const { step } = present(await this.first<{ step: number }>('SELECT @@auto_increment_increment AS step'));
    return (table) =>
      this.inserts
        .filter((insert) => insert.table === table)
        .flatMap(({ ids, firstId }) => ids.map((id, index) => Number(id ?? firstId + index * step)));
  }

  protected run(statement: string, parameters: unknown[]): Promise<unknown> {
    return this.inner.rows(statement, parameters);
  }
}

/**
 * Records what one transaction of an import changes, by comparing rows before and after it. It sees inserts by
 * itself. A stored row must be shown to it, locked, before it is updated or deleted.
 */
export class Journal {
  private readonly before = new Map<Table, Images>(TABLES.map((table) => [table, new Map<number, Image>()]));
  private readonly spuIds = new Set<number>();
  private readonly choices = new Map<number, Choices>();
  private readonly baselines: Baseline[] = [];

  /** @param sql absent where nothing is recorded */
  private constructor(private readonly sql?: InsertRecorder) {}

  /** Hold `lockKeys`. Without a run, the work is done and not recorded. */
  static async keep<T>(
    transaction: Sql,
    runId: number | undefined,
    work: (sql: Sql, journal: Journal) => Promise<T>,
  ): Promise<T | Rejection> {
    if (runId === undefined) return work(transaction, new Journal());
    const refusal = await checkRunIsOpen(transaction, runId);
    if (refusal) return refusal;
    const sql = new InsertRecorder(transaction);
    const journal = new Journal(sql);
    const outcome = await work(sql, journal);
    if (outcome instanceof Rejection) return outcome;
    const entry = await journal.compare(sql);
    const { created, updated, deleted, choices } = entry;
    if ([created, updated, deleted, choices].some((changes) => changes.length > 0))
      await appendEntry(transaction, runId, entry);
    return outcome;
  }

  watch(table: Table, ids: readonly number[]): Promise<void> {
    return this.watchBy(
      table,
      'id',
      ids.filter((id) => !this.before.get(table)?.has(id)),
    );
  }

  async watchBy(table: Table, column: string, values: readonly unknown[]): Promise<void> {
    if (!this.sql) return;
    const known = present(this.before.get(table));
    for (const [id, image] of await readImages(this.sql, table, column, uniq(values)))
      if (!known.has(id)) known.set(id, image);
  }

  /** SPUs with their pictures and sale attributes, and what their SKUs have picked. */
  async watchProducts(spuIds: readonly number[]): Promise<void> {
    await this.watch('spu_info', spuIds);
    const fresh = spuIds.filter((id) => !this.spuIds.has(id));
    for (const table of SPU_PARTS) await this.watchBy(table, 'spu_id', fresh);
    await this.watchChoices(fresh);
  }

  async watchChoices(spuIds: readonly number[]): Promise<void> {
    if (!this.sql) return;
    const fresh = uniq(spuIds).filter((id) => !this.spuIds.has(id));
    for (const id of fresh) this.spuIds.add(id);
    for (const [skuId, choices] of await readChoices(this.sql, 'spu_id', fresh))
      this.choices.set(skuId, choices);
  }

  /** What `gmall_baseline` held before this transaction. */
  noteBaselines(baselines: readonly Baseline[]): void {
    this.baselines.push(...baselines);
  }

  private async compare(sql: InsertRecorder): Promise<Entry> {
    const entry: Entry = { created: [], updated: [], deleted: [], choices: [], baselines: this.baselines };
    const insertedIds = await sql.insertedIds();
    for (const [table, images] of this.before) {
      const ids = union([...images.keys()], insertedIds(table));
      const now = await readImages(sql, table, 'id', ids);
      for (const id of ids) {
        const before = images.get(id);
        const after = now.get(id);
        if (before && after)
          entry.updated.push(...differenceOf(before, after).map((each) => ({ table, id, ...each })));
        else if (before) entry.deleted.push({ table, id, before });
        else if (after) entry.created.push({ table, id, digest: digestOfImage(after) });
      }
    }
    const now = await readChoices(sql, 'spu_id', union([...this.spuIds], insertedIds('spu_info')));
    for (const skuId of union([...this.choices.keys()], [...now.keys()])) {
      const before = this.choices.get(skuId);
      const after = now.get(skuId);
      if (!areSameChoices(before, after)) entry.choices.push({ skuId, before, after });
    }
    return entry;
  }
}

/** Only the fields that differ, if any do. */
function differenceOf(before: Image, after: Image): { before: Image; after: Image }[] {
  const fields = union(Object.keys(before), Object.keys(after));
  const groups = new Set(fields.filter((field) => !isEqual(before[field], after[field])).map(groupOf));
  const kept = fields.filter((field) => groups.has(groupOf(field)));
  const valuesIn = (image: Image): Image =>
    Object.fromEntries(kept.map((field) => [field, image[field] ?? null]));
  return kept.length > 0 ? [{ before: valuesIn(before), after: valuesIn(after) }] : [];
}
