import { Rejection, type Cents, type ScheduleItemInput, type SkuId } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit';
import { describeListPriceClash } from '../prices/price-in-force';
import { SkuLookupRepository } from '../skus/sku-lookup.repository';
import type { PricesBySku } from './price-schedules.repository';

const MAX_PROBLEMS_NAMED = 5;

/** Checks the items of a schedule against the catalogue. One bad item rejects them all. */
@Injectable()
export class ScheduleItemValidator {
  constructor(private readonly lookup: SkuLookupRepository) {}

  /** @param field what a rejection calls the list */
  async validate(items: readonly ScheduleItemInput[], field: string): Promise<PricesBySku | Rejection> {
    const byId = await this.lookup.findBy('id', compact(items.map(({ id }) => id)));
    const byCode = await this.lookup.findBy('skuCode', compact(items.map(({ skuCode }) => skuCode)));
    const prices = new Map<SkuId, Cents>();
    const indexes = new Map<SkuId, number>();

    const add = ({ id, skuCode = '', price }: ScheduleItemInput, index: number): Problem | undefined => {
      const [sku, ...others] = (id === undefined ? byCode.get(skuCode) : byId.get(id)) ?? [];
      if (!sku)
        return id === undefined
          ? problem('schedule.unknownCode', { skuCode }, 'skuCode')
          : problem('schedule.unknownId', { id }, 'id');
      if (others.length > 0)
        return problem('schedule.sharedCode', { skuCode, count: others.length + 1 }, 'skuCode');
      const earlier = indexes.get(sku.id);
      if (earlier !== undefined)
        return problem(
          'schedule.repeatedSku',
          { id: sku.id, field, index: earlier },
          id === undefined ? 'skuCode' : 'id',
        );
      indexes.set(sku.id, index);
      prices.set(sku.id, price);
      return describeListPriceClash({ price, listPrice: sku.listPrice });
    };

    const problems = items.flatMap((item, index) => {
      const found = add(item, index);
      return found ? { ...found, field: `${field}[${index}].${found.field}` } : [];
    });
    if (problems.length === 0) return prices;
    const count = problems.length - MAX_PROBLEMS_NAMED;
    return new Rejection([
      ...problems.slice(0, MAX_PROBLEMS_NAMED),
      ...(count > 0 ? [problem('schedule.moreProblems', { count })] : []),
    ]);
  }
}
