import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { groupBy } from 'es-toolkit';
import { AllotmentsRepository } from './allotments.repository';

/** The lowest value that the stock column holds. */
const MIN_STOCK = -2_147_483_647;

/**
 * Tells the code that saves or deletes SKUs how many units flash sales hold. Callers must lock the SKUs' rows first,
 * or a sale may be created meanwhile.
 */
@Injectable()
export class HeldUnitsService {
  constructor(private readonly allotments: AllotmentsRepository) {}

  /** SKUs that no sale holds are absent from the result. */
  countHeldUnits(sql: Sql, skuIds: readonly SkuId[]): Promise<Map<SkuId, number>> {
    return this.allotments.sumHeldUnits(sql, skuIds);
  }

  /**
   * Turns warehouse counts into sellable stock. A count includes the units that flash sales hold, so storing it
   * unchanged would sell them twice, and add them once more when the sale ends. The result may be negative, so that
   * the stock is correct once the sale returns its units.
   */
  async subtractHeldUnits<Count extends { skuId: SkuId; stock?: number | null }>(
    sql: Sql,
    counts: readonly Count[],
  ): Promise<Count[]> {
    const countedIds = counts.filter(({ stock }) => typeof stock === 'number').map(({ skuId }) => skuId);
    const held = await this.countHeldUnits(sql, countedIds);
    return counts.map((count) =>
      typeof count.stock === 'number'
        ? { ...count, stock: Math.max(MIN_STOCK, count.stock - (held.get(count.skuId) ?? 0)) }
        : count,
    );
  }

  /** Maps each SKU that flash sales keep from being deleted to the ids of those sales. */
  async findSaleIds(sql: Sql, skuIds: readonly SkuId[]): Promise<Map<SkuId, number[]>> {
    const saleIds = new Map<SkuId, number[]>();
    for (const { skuId, saleId } of await this.allotments.findOpenBySkus(sql, skuIds))
      saleIds.set(skuId, [...(saleIds.get(skuId) ?? []), saleId]);
    return saleIds;
  }

  /**
   * Maps each SKU that a flash sale keeps from being deleted to the reason, which is worded to follow "SKU 7".
   */
  async findUndeletable(sql: Sql, skuIds: readonly SkuId[]): Promise<Map<SkuId, string>> {
    const bySku = groupBy(await this.allotments.findOpenBySkus(sql, skuIds), ({ skuId }) => skuId);
    return new Map(
      Object.entries(bySku).map(([skuId, sales]) => [
        Number(skuId),
        `is in flash sale ${sales.map(({ saleId }) => saleId).join(', ')}. ` +
          'It can be deleted once the sale has ended or been stopped, and no order of it awaits payment',
      ]),
    );
  }
}
