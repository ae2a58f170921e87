import type { DatedOffer, SkuId, SkuRevision } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { omit, partition, pickBy, uniq } from 'es-toolkit';
import { HeldUnitsService } from '../../catalogue/allotments/held-units.service';
import { HistoryRepository } from '../../catalogue/history/history.repository';
import { trackedFieldsOf } from '../../catalogue/history/tracked-fields';
import { ImportedOffersRepository } from '../../catalogue/prices/imported-offers.repository';
import { SkuDetailsRepository } from '../../catalogue/skus/sku-details.repository';
import { SkusRepository } from '../../catalogue/skus/skus.repository';
import { idsOf } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { digestOfState, type PictureState, type RowState } from '../journal/journal-entry';
import { RowStatesRepository } from '../journal/row-states.repository';
import type { Reversion, UndoContext } from './undo-context';
import { UndoRepository } from './undo.repository';

const table = 'sku_info';
const ATTRIBUTE_PREFIX = 'attr:';

/** Leaves out the fields that stand for child rows. */
const ownColumnsOf = (state: RowState): RowState =>
  pickBy(
    state,
    (_, field) => field !== 'pictures' && field !== 'offer' && !field.startsWith(ATTRIBUTE_PREFIX),
  );

/** Undoes what an import did to SKUs, with their pictures, attributes and dated offers. */
@Injectable()
export class SkuReverter {
  constructor(
    private readonly repository: UndoRepository,
    private readonly states: RowStatesRepository,
    private readonly rows: RowsRepository,
    private readonly skus: SkusRepository,
    private readonly details: SkuDetailsRepository,
    private readonly heldUnits: HeldUnitsService,
    private readonly history: HistoryRepository,
    private readonly offers: ImportedOffersRepository,
  ) {}

  /** @param editedSkuIds the SKUs whose sale values staff have changed since the import */
  async deleteCreated(context: UndoContext, editedSkuIds: ReadonlySet<SkuId>): Promise<SkuRevision[]> {
    const created = context.entry.created.filter((row) => row.table === table);
    const inSales = await this.heldUnits.findUndeletable(context.sql, idsOf(created));
    const deletableIds: SkuId[] = [];
    for (const row of created) {
      const current = context.stateOf(row);
      if (!current) continue;
      if (inSales.has(row.id)) context.leaveAlone(row, 'inSale');
      else if (digestOfState(current) !== row.digest || editedSkuIds.has(row.id))
        context.leaveAlone(row, 'changed');
      else {
        deletableIds.push(row.id);
        context.changes.addRow(table, { id: row.id, ...current });
      }
    }
    const revisions = await this.skus.deleteAndReturnRevisions(context.sql, deletableIds);
    if (created.some((row) => context.stateOf(row)?.['offer']))
      await this.offers.deleteEmptySchedules(context.sql);
    return revisions;
  }

  async revertUpdated(context: UndoContext): Promise<SkuId[]> {
    const { sql, changes } = context;
    const reversions = (await context.planReversions(table, this.rows))
      .map((reversion) => ({ ...reversion, fields: withValidShelfState(context, reversion) }))
      .filter(({ fields }) => Object.keys(fields).length > 0);
    await this.details.detachFromSpu(sql, idsOf(reversions.filter(({ fields }) => 'spu_id' in fields)));
    await this.rows.updateMany(
      sql,
      table,
      reversions.map(({ id, fields }) => ({ id, columns: ownColumnsOf(fields) })),
    );
    await this.restorePictures(sql, reversions);
    await this.restoreAttributes(context, reversions);
    await this.restoreOffers(sql, reversions);
    await this.history.record(
      sql,
      reversions.map(({ id, current, fields }) => ({
        id,
        before: trackedFieldsOf(current),
        after: trackedFieldsOf({ ...current, ...fields }),
      })),
    );
    for (const { id, current, fields } of reversions) {
      changes.addRow(table, { id, ...current });
      changes.addRow(table, { id, ...current, ...fields });
    }
    return idsOf(reversions);
  }

  async restoreDeleted(context: UndoContext): Promise<SkuId[]> {
    const { sql, entry, changes } = context;
    const deleted = entry.deleted.filter((row) => row.table === table && !context.stateOf(row));
    await this.repository.insertWherePossible(
      sql,
      table,
      deleted.map(({ id, before }) => ({ id, ...ownColumnsOf(before) })),
    );
    const restoredIds = await this.rows.findExistingIds(sql, table, idsOf(deleted));
    const [restored, blocked] = partition(deleted, ({ id }) => restoredIds.has(id));
    for (const row of blocked) context.leaveAlone(row, 'blocked', null, row.before);
    const reversions = restored.map(({ id, before }) => ({ id, current: before, fields: before, before }));
    await this.restorePictures(sql, reversions);
    await this.restoreAttributes(context, reversions);
    await this.restoreOffers(sql, reversions);
    for (const { id, before } of restored) changes.addRow(table, { id, ...before });
    return idsOf(restored);
  }

  private restoreOffers(sql: Sql, reversions: readonly Reversion[]): Promise<void> {
    return this.offers.replace(
      sql,
      reversions.flatMap(({ id, fields }) =>
        'offer' in fields ? { id, offer: fields['offer'] as DatedOffer | null } : [],
      ),
    );
  }

  private async restorePictures(sql: Sql, reversions: readonly Reversion[]): Promise<void> {
    const skus = reversions.filter(({ fields }) => 'pictures' in fields);
    const spuIdOf = ({ current, fields }: Reversion): unknown => fields['spu_id'] ?? current['spu_id'];
    const spuImages = await this.states.find(sql, 'spu_image', 'spu_id', uniq(skus.map(spuIdOf)));
    const spuImageIds = new Map(
      [...spuImages].map(([id, image]) => [[image['spu_id'], image['img_url']].join(), id]),
    );
    await this.rows.deleteWhereIn(sql, 'sku_image', 'sku_id', idsOf(skus));
    await sql.insertRows(
      'sku_image',
      skus.flatMap((sku) =>
        (sku.fields['pictures'] as PictureState[]).map((picture) => ({
          ...picture,
          sku_id: sku.id,
          spu_img_id: spuImageIds.get([spuIdOf(sku), picture.img_url].join()) ?? null,
        })),
      ),
    );
  }

  /** A null value means that the SKU did not have that attribute before the import. */
  private async restoreAttributes(context: UndoContext, reversions: readonly Reversion[]): Promise<void> {
    const { sql } = context;
    const links = reversions.flatMap(({ id, fields }) =>
      Object.keys(fields)
        .filter((field) => field.startsWith(ATTRIBUTE_PREFIX))
        .map((field) => ({
          sku_id: id,
          attr_id: Number(field.slice(ATTRIBUTE_PREFIX.length)),
          valueIds: [fields[field] ?? []].flat() as number[],
        })),
    );
    const stored = await this.repository.findAttributeLinks(sql, uniq(links.map((link) => link.sku_id)));
    const values = await this.states.find(
      sql,
      'base_attr_value',
      'id',
      uniq(links.flatMap(({ valueIds }) => valueIds)),
    );
    const [restorable, blocked] = partition(links, (link) =>
      link.valueIds.every((id) => values.get(id)?.['attr_id'] === link.attr_id),
    );
    for (const link of blocked)
      context.leaveAlone({ table, id: link.sku_id }, 'blocked', `${ATTRIBUTE_PREFIX}${link.attr_id}`);

    const keyOf = (link: { sku_id: number; attr_id: number }): string => `${link.sku_id} ${link.attr_id}`;
    const replacedKeys = new Set(restorable.map(keyOf));
    await this.rows.deleteWhereIn(
      sql,
      'sku_attr_value',
      'id',
      idsOf(stored.filter((link) => replacedKeys.has(keyOf(link)))),
    );
    await sql.insertRows(
      'sku_attr_value',
      restorable.flatMap(({ valueIds, ...link }) => valueIds.map((id) => ({ ...link, value_id: id }))),
    );
  }
}

/**
 * Returns the fields to put back. Undoing only part of a change must not leave a SKU on sale at a price of zero, or
 * waiting for a price that it has been given since.
 */
function withValidShelfState(context: UndoContext, { id, current, fields, before }: Reversion): RowState {
  const { price, onSale } = trackedFieldsOf({ ...current, ...fields });
  if (fields['awaits_price'] === 1 && price > 0 && 'price' in before && !('price' in fields))
    return { ...fields, is_sale: 1, awaits_price: 0 };
  if (!onSale || price !== 0) return fields;
  context.leaveAlone({ table, id }, 'blocked', 'price' in fields ? 'price' : 'is_sale');
  return omit(fields, ['price', 'is_sale', 'awaits_price']);
}
