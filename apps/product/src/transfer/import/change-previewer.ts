import {
  cellsOf,
  ChangeCollector,
  fromCents,
  type FieldChange,
  type ImportChanges,
  type SkuId,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { union } from 'es-toolkit';
import { ExportedGoodsRepository } from '../goods/exported-goods.repository';
import type { ImportPlan } from './import-planner';
import type { ProductChange } from './planning/plan-products';
import type { PlannedUpdate } from './planning/plan-skus';
import type { SkuState } from './planning/sku-state';

type Cells = Map<string, string>;
type Descriptions = Partial<Record<'description' | 'spuDescription', string | null>>;

const DESCRIPTIONS = [
  ['descriptionHash', 'description'],
  ['spuDescriptionHash', 'spuDescription'],
] as const;

/** Says which cells a plan would change, from what to what. */
@Injectable()
export class ChangePreviewer {
  constructor(private readonly exported: ExportedGoodsRepository) {}

  async preview(sql: Sql, { skus, products }: ImportPlan): Promise<ImportChanges> {
    const descriptions = await this.readDescriptions(sql, skus.updates);
    const collector = new ChangeCollector();
    for (const update of skus.updates)
      for (const change of changesOfSku(update, descriptions.get(update.before.id))) collector.add(change);
    for (const change of products.changes.flatMap(changesOfProduct)) collector.add(change);
    return collector.toChanges();
  }

  /** The plan has compared descriptions by their hashes, so those that differ have yet to be read. */
  private async readDescriptions(
    sql: Sql,
    updates: readonly PlannedUpdate[],
  ): Promise<Map<SkuId, Descriptions>> {
    const ids = updates
      .filter(({ fields }) => DESCRIPTIONS.some(([hash]) => fields.includes(hash)))
      .map(({ before }) => before.id);
    return new Map((await this.exported.findSkus(sql, ids)).map((sku) => [sku.id, sku]));
  }
}

function changesOfSku(
  { before, after, row, fields }: PlannedUpdate,
  stored: Descriptions = {},
): FieldChange[] {
  const from = cellsOfSku(before);
  const to = cellsOfSku(after);
  for (const [hash, column] of DESCRIPTIONS) {
    if (!fields.includes(hash)) continue;
    from.set(column, stored[column] ?? '');
    to.set(column, row[column] ?? '');
  }
  return compare({ line: row.line, sku: before.sku, title: before.title }, from, to);
}

function changesOfProduct({ line, code, before, fields }: ProductChange): FieldChange[] {
  if (!before) return [];
  const goods = { line, sku: code, title: before.spuName ?? '' };
  return compare(goods, cellsOf(before), new Map([...cellsOf(before), ...cellsOf(fields)]));
}

function cellsOfSku(state: SkuState): Cells {
  const { price, listPrice, offer, images, onSale, awaitsPrice } = state;
  return cellsOf({ ...state, price: fromCents(price), listPrice: listPrice && fromCents(listPrice) })
    .set('images', images.join('\n'))
    .set('onSale', onSale ? '1' : awaitsPrice ? 'unpriced' : '0')
    .set(
      'offer',
      offer ? `${fromCents(offer.price)} (${offer.startTime ?? ''} – ${offer.endTime ?? ''})` : '',
    );
}

function compare(
  goods: Pick<FieldChange, 'line' | 'sku' | 'title'>,
  before: Cells,
  after: Cells,
): FieldChange[] {
  return union([...before.keys()], [...after.keys()])
    .map((column) => ({ ...goods, column, from: before.get(column) ?? '', to: after.get(column) ?? '' }))
    .filter(({ from, to }) => from !== to);
}
