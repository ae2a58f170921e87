import { GMALL_CHILDREN, type GmallPageOutcome, type GmallRow, type GmallTable } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { groupBy, pickBy, uniq } from 'es-toolkit';
import { isDangling, referencedTable } from '../../database/references';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import type { ImportTransaction } from '../journal/journalled-writer';
import { BaselinesRepository } from './baselines.repository';
import type { RowWithChildren } from './gmall-rows';
import type { PagePlan } from './plan-page';

export type Postponement = Pick<GmallPageOutcome, 'postponedIds' | 'needsAnotherPass'>;

/**
 * Handles gmall's rows that have begun to use a brand, category, attribute or SPU that was deleted here. It postpones
 * such a row and forgets the deletion, so that another pass over gmall's tables imports both.
 */
@Injectable()
export class OrphanPostponer {
  constructor(
    private readonly rows: RowsRepository,
    private readonly baselines: BaselinesRepository,
  ) {}

  /** Removes the postponed rows from the plan. */
  async postpone(transaction: ImportTransaction, table: GmallTable, plan: PagePlan): Promise<Postponement> {
    const ownerColumn = GMALL_CHILDREN[table]?.column;
    const flatten = ({ row, children }: RowWithChildren): GmallRow[] => [
      row,
      ...Object.values(children).flat(),
    ];
    const missing = await this.rows.findMissingReferences(transaction.sql, plan.wanted.flatMap(flatten));
    const postponedIds = new Set<number>();
    const deletedParents: { table: GmallTable; id: number }[] = [];
    const spuIdsLackingValues: number[] = [];
    for (const owner of plan.wanted) {
      for (const row of flatten(owner)) {
        for (const column of Object.keys(row)) {
          if (column === ownerColumn || !isDangling(missing, row, column)) continue;
          if (column === 'spu_img_id') {
            row[column] = null;
            continue;
          }
          postponedIds.add(owner.row.id);
          if (column === 'sale_attr_value_id') spuIdsLackingValues.push(Number(row['spu_id']));
          else deletedParents.push({ table: referencedTable(row, column) ?? table, id: Number(row[column]) });
        }
      }
    }
    plan.wanted = plan.wanted.filter(({ row }) => !postponedIds.has(row.id));
    plan.baselines = plan.baselines.filter(({ id }) => !postponedIds.has(id));
    plan.conflicts = plan.conflicts.filter(({ line }) => !postponedIds.has(line));

    const rewrites: boolean[] = [];
    for (const [parentTable, parents] of Object.entries(groupBy(deletedParents, (parent) => parent.table)))
      rewrites.push(
        await this.rewriteBaselines(transaction, parentTable as GmallTable, idsOf(parents), () => null),
      );
    if (spuIdsLackingValues.length > 0)
      rewrites.push(
        await this.rewriteBaselines(transaction, 'spu_info', spuIdsLackingValues, withoutSaleValues),
      );
    return { postponedIds: [...postponedIds], needsAnotherPass: rewrites.includes(true) };
  }

  /** Returns whether any baseline has changed. */
  private async rewriteBaselines(
    transaction: ImportTransaction,
    table: GmallTable,
    ids: number[],
    rewrite: (digests: string) => string | null,
  ): Promise<boolean> {
    const stored = await this.baselines.find(transaction.sql, table, uniq(ids));
    const wanted = [...stored].map(([id, digests]) => ({ table, id, digests: rewrite(digests) }));
    await this.baselines.saveChanged(transaction, stored, wanted);
    return wanted.some(({ id, digests }) => digests !== stored.get(id));
  }
}

function withoutSaleValues(digests: string): string {
  const fields = JSON.parse(digests) as Record<string, string>;
  return JSON.stringify(pickBy(fields, (_, field) => !field.startsWith('spu_sale_attr_value')));
}
