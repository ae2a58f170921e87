import type { Period, PricePreview, PriceSchedule, SkuId } from '@huojia/contracts';
import { chunk } from 'es-toolkit';
import { staffRequest } from '../session/session';

const SKUS_PER_REQUEST = 1000;

/** Fetches the prices that shoppers would see at a time. SKUs that do not exist are left out. */
export async function fetchPricesAt(
  skuIds: readonly SkuId[],
  time: number,
  signal?: AbortSignal,
): Promise<PricePreview[]> {
  const prices: PricePreview[] = [];
  for (const batch of chunk(skuIds, SKUS_PER_REQUEST)) {
    const body = { skuIds: batch, time };
    prices.push(...(await staffRequest<PricePreview[]>('product/previewPrices', { body, signal })));
  }
  return prices;
}

export function periodOf({ startTime, endTime }: PriceSchedule): Period {
  return { startTime: startTime ?? undefined, endTime: endTime ?? undefined };
}
