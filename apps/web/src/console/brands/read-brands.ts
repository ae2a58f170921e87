import type { Trademark } from '@huojia/contracts';
import type { Choice } from '../forms/choice';
import { staffCall } from '../session/session';

export async function readBrands(signal: AbortSignal): Promise<Choice[]> {
  const brands = await staffCall<Trademark[]>('product/baseTrademark/getTrademarkList', { signal });
  return brands.map(({ id, tmName }) => ({ id, name: tmName }));
}
