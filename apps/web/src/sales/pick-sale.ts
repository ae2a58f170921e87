import type { Sale, SkuId } from '@huojia/contracts';
import { minBy } from 'es-toolkit';
import { salePhase } from './sale-phase';

/** Picks the running sale to mention beside a SKU, from its product's sales: the SKU's own, or else the cheapest. */
export function pickRunningSale(productSales: readonly Sale[], skuId: SkuId, now: number): Sale | undefined {
  const running = productSales.filter((sale) => salePhase(sale, now) === 'open');
  const own = running.filter((sale) => sale.skuId === skuId);
  return minBy(own.length > 0 ? own : running, ({ price }) => price);
}
