import type { StoredProduct } from '@huojia/contracts';
import { staffRequest } from '../session/session';

export const fetchProduct = (id: number, signal?: AbortSignal): Promise<StoredProduct> =>
  staffRequest(`product/getProduct/${id}`, { signal });
