import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { ImportedOffersRepository } from '../../catalogue/prices/imported-offers.repository';
import type { ChosenValue } from '../../catalogue/skus/sku-details.repository';
import { mustExist, type ReadMode } from '../../database/row';
import type { JournalledTable, PictureState, RowState, RowStates, SaleChoices } from './journal-entry';

/** Reads catalogue rows in the form in which the undo journal compares and stores them. */
@Injectable()
export class RowStatesRepository {
  constructor(private readonly offers: ImportedOffersRepository) {}

  /** Returns the rows whose column has one of the values, by id. */
  async find(
    sql: Sql,
    table: JournalledTable,
    column: string,
    values: readonly unknown[],
    mode: ReadMode = 'read',
  ): Promise<RowStates> {
    const rows = await sql.rowsIn<RowState & { id: number }>(
      `SELECT *, CAST(create_time AS CHAR) AS create_time FROM ${table} ${column === 'id' ? 'FORCE INDEX (PRIMARY)' : ''}
       WHERE ${column} IN (?)${mode === 'lock' ? ' FOR UPDATE' : ''}`,
      values,
    );
    const states: RowStates = new Map(rows.map((row) => [row.id, omit(row, ['id', 'update_time'])]));
    if (table === 'sku_info') await this.addChildRows(sql, states);
    return states;
  }

  /** Returns the choices by SKU id. A SKU that has chosen nothing is absent. */
  async findChoices(
    sql: Sql,
    column: 'spu_id' | 'sku_id',
    ids: readonly number[],
  ): Promise<Map<SkuId, SaleChoices>> {
    const rows = await sql.rowsIn<Record<'id' | 'skuId' | 'spuId' | 'valueId', number>>(
      `SELECT id, sku_id AS skuId, spu_id AS spuId, sale_attr_value_id AS valueId FROM sku_sale_attr_value
       WHERE ${column} IN (?) ORDER BY sale_attr_value_id`,
      ids,
    );
    const choices = new Map<SkuId, SaleChoices>();
    for (const { id, skuId, spuId, valueId } of rows) {
      const { valueIds = [], rowIds = [] } = choices.get(skuId) ?? {};
      choices.set(skuId, { spuId, valueIds: [...valueIds, valueId], rowIds: [...rowIds, id] });
    }
    return choices;
  }

  private async addChildRows(sql: Sql, skus: RowStates): Promise<void> {
    const skuIds = [...skus.keys()];
    for (const state of skus.values()) state['pictures'] = [];
    const pictures = await sql.rowsIn<PictureState & { skuId: SkuId }>(
      'SELECT sku_id AS skuId, img_name, img_url, is_default FROM sku_image WHERE sku_id IN (?) ORDER BY id',
      skuIds,
    );
    for (const { skuId, ...picture } of pictures)
      (mustExist(skus.get(skuId))['pictures'] as PictureState[]).push(picture);
    const links = await sql.rowsIn<ChosenValue & { skuId: SkuId }>(
      'SELECT sku_id AS skuId, attr_id AS attrId, value_id AS valueId FROM sku_attr_value WHERE sku_id IN (?) ORDER BY value_id',
      skuIds,
    );
    for (const { skuId, attrId, valueId } of links) {
      const state = mustExist(skus.get(skuId));
      const field = `attr:${attrId}`;
      state[field] = field in state ? [state[field], valueId].flat() : valueId;
    }
    for (const [skuId, offer] of await this.offers.find(sql, skuIds, 'all'))
      mustExist(skus.get(skuId))['offer'] = offer;
  }
}
