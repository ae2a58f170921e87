import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { compact, keyBy, uniq } from 'es-toolkit';
import { HeldUnitsService } from '../../catalogue/allotments/held-units.service';
import { FormerNamesRepository } from '../../catalogue/renames/former-names.repository';
import type { ReadMode } from '../../database/row';
import { ExportedGoodsRepository, type CurrentProduct } from '../goods/exported-goods.repository';
import { GoodsRepository } from '../goods/goods.repository';
import type { ClassifiedRows } from './edited-exports/row-classifier';
import { StampedRowsService } from './edited-exports/stamped-rows.service';
import { CandidatesRepository } from './planning/candidates.repository';
import { mayBeProductRow, planProducts, type ProductPlan } from './planning/plan-products';
import { planSkus, type SkuPlan, type StoredGoods } from './planning/plan-skus';
import { hasWarehouseCount, type BatchRow } from './planning/sku-state';
import { unifySharedFields, type ValidatedBatch } from './planning/validate-rows';

export interface ImportPlan {
  classified: ClassifiedRows;
  products: ProductPlan;
  skus: SkuPlan;
}

/** Reads what a batch of rows could match, and decides what becomes of each row. It writes nothing. */
@Injectable()
export class ImportPlanner {
  constructor(
    private readonly formerNames: FormerNamesRepository,
    private readonly stampedRows: StampedRowsService,
    private readonly goods: GoodsRepository,
    private readonly exported: ExportedGoodsRepository,
    private readonly candidates: CandidatesRepository,
    private readonly heldUnits: HeldUnitsService,
  ) {}

  async plan(sql: Sql, batch: ValidatedBatch, mode: ReadMode): Promise<ImportPlan> {
    const classified = await this.stampedRows.classify(
      sql,
      batch,
      await this.formerNames.findRenames(sql),
      mode,
    );
    unifySharedFields(classified.rows);
    const products = planProducts(classified.rows, await this.readProducts(sql, classified.rows, mode));
    const rows = products.skuRows;
    const skus = planSkus({ ...batch, rows }, await this.readGoods(sql, rows, mode));
    skus.unchanged.push(...classified.unchanged);
    return { classified, products, skus };
  }

  /** Returns the stored products that rows without a SKU may be about, by code. */
  private async readProducts(
    sql: Sql,
    rows: readonly BatchRow[],
    mode: ReadMode,
  ): Promise<Map<string, CurrentProduct | undefined>> {
    const codes = uniq(compact(rows.filter(mayBeProductRow).map(({ product }) => product)));
    const spuIds = await this.goods.findSpuIdsByCode(sql, codes);
    if (mode === 'lock') await this.goods.lock(sql, [], [...spuIds.values()]);
    const products = keyBy(await this.exported.findProducts(sql, [...spuIds.values()]), ({ id }) => id);
    return new Map([...spuIds].map(([code, id]) => [code, products[id]]));
  }

  private async readGoods(sql: Sql, rows: readonly BatchRow[], mode: ReadMode): Promise<StoredGoods> {
    const codes = uniq(compact(rows.flatMap(({ product, stamped }) => [product, stamped?.product])));
    const spuIds = await this.goods.findSpuIdsByCode(sql, codes);
    const skuIds = await this.candidates.findSkuIds(sql, rows, spuIds);
    if (mode === 'lock') await this.goods.lock(sql, skuIds, [...spuIds.values()]);
    const codesBySpuId = new Map([...spuIds].map(([code, id]) => [id, code]));
    return {
      heldUnits: await this.heldUnits.countHeldUnits(sql, rows.some(hasWarehouseCount) ? skuIds : []),
      candidates: await this.candidates.findSkus(sql, skuIds, rows, codesBySpuId),
      products: await this.candidates.findProducts(sql, codesBySpuId),
    };
  }
}
