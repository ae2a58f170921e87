import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { isEqual, union, uniq } from 'es-toolkit';
import { mustExist } from '../../database/row';
import {
  areSameChoices,
  digestOfState,
  fieldGroupOf,
  JOURNALLED_TABLES,
  SPU_CHILD_TABLES,
  type Baseline,
  type JournalEntry,
  type JournalledTable,
  type RowState,
  type RowStates,
  type SaleChoices,
} from './journal-entry';
import type { RowStatesRepository } from './row-states.repository';

/**
 * Works out what one transaction of an import changes, by comparing rows before and after it. Inserts are detected
 * automatically. An existing row must be locked and passed to a `track` method before it is updated or deleted.
 */
export class Journal {
  private readonly before = new Map(
    JOURNALLED_TABLES.map((table): [JournalledTable, RowStates] => [table, new Map<number, RowState>()]),
  );
  private readonly trackedSpuIds = new Set<number>();
  private readonly choices = new Map<SkuId, SaleChoices>();
  private readonly baselines: Baseline[] = [];

  /** @param sql is omitted for an import that cannot be undone, and the journal then reads nothing */
  constructor(
    private readonly states: RowStatesRepository,
    private readonly sql?: Sql,
  ) {}

  track(table: JournalledTable, ids: readonly number[]): Promise<void> {
    return this.trackWhere(
      table,
      'id',
      ids.filter((id) => !this.before.get(table)?.has(id)),
    );
  }

  async trackWhere(table: JournalledTable, column: string, values: readonly unknown[]): Promise<void> {
    if (!this.sql) return;
    const tracked = mustExist(this.before.get(table));
    for (const [id, state] of await this.states.find(this.sql, table, column, uniq(values)))
      if (!tracked.has(id)) tracked.set(id, state);
  }

  /** Tracks SPUs with their pictures and sale attributes, and the sale values that their SKUs have chosen. */
  async trackProducts(spuIds: readonly number[]): Promise<void> {
    await this.track('spu_info', spuIds);
    const untracked = spuIds.filter((id) => !this.trackedSpuIds.has(id));
    for (const table of SPU_CHILD_TABLES) await this.trackWhere(table, 'spu_id', untracked);
    await this.trackChoices(untracked);
  }

  async trackChoices(spuIds: readonly number[]): Promise<void> {
    if (!this.sql) return;
    const untracked = uniq(spuIds).filter((id) => !this.trackedSpuIds.has(id));
    for (const id of untracked) this.trackedSpuIds.add(id);
    for (const [skuId, choices] of await this.states.findChoices(this.sql, 'spu_id', untracked))
      this.choices.set(skuId, choices);
  }

  /** @param baselines what `gmall_baseline` held before this transaction */
  trackBaselines(baselines: readonly Baseline[]): void {
    this.baselines.push(...baselines);
  }

  /** Reads the tracked and the inserted rows as they are now, and returns the differences. */
  async toEntry(sql: Sql, insertedIdsOf: (table: string) => number[]): Promise<JournalEntry> {
    const entry: JournalEntry = {
      created: [],
      updated: [],
      deleted: [],
      choices: [],
      baselines: this.baselines,
    };
    for (const [table, statesBefore] of this.before) {
      const ids = union([...statesBefore.keys()], insertedIdsOf(table));
      const statesAfter = await this.states.find(sql, table, 'id', ids);
      for (const id of ids) {
        const before = statesBefore.get(id);
        const after = statesAfter.get(id);
        if (before && after) {
          const changed = changedFieldsOf(before, after);
          if (changed) entry.updated.push({ table, id, ...changed });
        } else if (before) entry.deleted.push({ table, id, before });
        else if (after) entry.created.push({ table, id, digest: digestOfState(after) });
      }
    }
    const choicesAfter = await this.states.findChoices(
      sql,
      'spu_id',
      union([...this.trackedSpuIds], insertedIdsOf('spu_info')),
    );
    for (const skuId of union([...this.choices.keys()], [...choicesAfter.keys()])) {
      const before = this.choices.get(skuId);
      const after = choicesAfter.get(skuId);
      if (!areSameChoices(before, after)) entry.choices.push({ skuId, before, after });
    }
    return entry;
  }
}

/** Returns both states with only the fields that differ and those grouped with them, or undefined if none differ. */
function changedFieldsOf(
  before: RowState,
  after: RowState,
): { before: RowState; after: RowState } | undefined {
  const fields = union(Object.keys(before), Object.keys(after));
  const groups = new Set(fields.filter((field) => !isEqual(before[field], after[field])).map(fieldGroupOf));
  const changed = fields.filter((field) => groups.has(fieldGroupOf(field)));
  const pickChanged = (state: RowState): RowState =>
    Object.fromEntries(changed.map((field) => [field, state[field] ?? null]));
  return changed.length > 0 ? { before: pickChanged(before), after: pickChanged(after) } : undefined;
}
