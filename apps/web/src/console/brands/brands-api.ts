import type { Trademark } from '@huojia/contracts';
import type { SelectOption } from '../forms/select-option';
import { staffRequest } from '../session/session';

export async function fetchBrands(signal: AbortSignal): Promise<SelectOption[]> {
  const brands = await staffRequest<Trademark[]>('product/baseTrademark/getTrademarkList', { signal });
  return brands.map(({ id, tmName }) => ({ id, name: tmName }));
}
