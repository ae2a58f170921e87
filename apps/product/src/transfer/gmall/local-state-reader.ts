import { GMALL_CHILDREN, type GmallPage, type GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MergedIdsRepository, type MergedIds } from '../../catalogue/renames/merged-ids.repository';
import { referencedTable } from '../../database/references';
import { idsOf, type ReadMode } from '../../database/row';
import { BaselinesRepository } from './baselines.repository';
import { attachChildren, type RowWithChildren } from './gmall-rows';
import { GmallRowsRepository } from './gmall-rows.repository';
import { IdRangesRepository, isInRange, type IdRange } from './id-ranges.repository';
import {
  baseFromOurs,
  fieldsOf,
  mapBaselineIds,
  type Fields,
  type IsLocalRow,
  type MergeBase,
} from './merge-fields';

/** What this shop holds for some of gmall's rows of one table. */
export interface LocalState {
  rows: Map<number, RowWithChildren>;
  /** JSON, by the row's id. */
  baselines: Map<number, string>;
  ranges: Map<GmallTable, IdRange>;
  mergedIds: MergedIds;
  isLocalRow: IsLocalRow;
  /** Returns the common ancestor for the three-way merge of a row. */
  baseOf(ours: RowWithChildren, source: Fields): MergeBase;
}

/** Reads our side of the merge with gmall's rows. */
@Injectable()
export class LocalStateReader {
  constructor(
    private readonly gmallRows: GmallRowsRepository,
    private readonly baselines: BaselinesRepository,
    private readonly idRanges: IdRangesRepository,
    private readonly mergedIds: MergedIdsRepository,
  ) {}

  async read(sql: Sql, table: GmallTable, ids: readonly number[], mode: ReadMode): Promise<LocalState> {
    const ranges = await this.idRanges.findAll(sql);
    const isLocalRow: IsLocalRow = (name, id) => !isInRange(id, ranges.get(name));
    const stored = await this.gmallRows.find(sql, table, 'id', ids, mode);
    const rows: GmallPage['rows'] = { [table]: stored };
    const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
    for (const child of tables) rows[child] = await this.gmallRows.find(sql, child, column, idsOf(stored));

    const mergedIds = await this.mergedIds.findAll(sql);
    const baselines = await this.baselines.find(sql, table, ids);
    const inferBase = await this.inferBases(
      sql,
      table,
      idsOf(stored).filter((id) => !baselines.has(id)),
      isLocalRow,
    );
    const baseOf: LocalState['baseOf'] = (ours, source) => {
      const baseline = baselines.get(ours.row.id);
      return baseline ? parseBaseline(baseline, mergedIds) : inferBase(ours, source);
    };
    return { rows: attachChildren(table, rows), baselines, ranges, mergedIds, isLocalRow, baseOf };
  }

  /**
   * Infers the base of rows that were imported before baselines were stored. A row that has not been written since is
   * what gmall had, and the history has a SKU's original price and shelf state. Any other field's base is unknown.
   */
  private async inferBases(
    sql: Sql,
    table: GmallTable,
    ids: readonly number[],
    isLocalRow: IsLocalRow,
  ): Promise<LocalState['baseOf']> {
    const uneditedIds = await this.baselines.findUneditedIds(sql, table, ids, isLocalRow);
    const originals = await this.baselines.findOriginalSkuFields(sql, table === 'sku_info' ? ids : []);
    return (ours, source) => {
      const fields = fieldsOf(table, ours);
      const asImported = baseFromOurs(fields, source, isLocalRow);
      if (uneditedIds.has(ours.row.id)) return asImported;
      return (field) => {
        const wasAddedHere = fields.get(field)?.rows !== undefined && asImported(field) === '';
        return originals.get(ours.row.id)?.[field] ?? (wasAddedHere ? '' : undefined);
      };
    };
  }
}

/** A reference to a brand, category or value that has been merged since is read as a reference to its successor. */
function parseBaseline(baseline: string, mergedIds: MergedIds): MergeBase {
  const digests = JSON.parse(baseline) as Partial<Record<string, string>>;
  return (field) => {
    const column = field.startsWith('sku_attr_value:') ? 'value_id' : field;
    const table = field === 'category_id' ? undefined : referencedTable({ [column]: digests[field] }, column);
    const digest = digests[field] ?? '';
    return table ? mapBaselineIds(digest, (id) => String(mergedIds.successorOf(table, id) ?? id)) : digest;
  };
}
