import type { SearchResult } from '@huojia/contracts';
import { request } from '../../api/client';

/** Searches as a shopper would, but without being counted in the analytics. */
export function searchShop(body: object, signal?: AbortSignal): Promise<SearchResult> {
  return request('/api/list', { body: { ...body, analytics: false }, signal });
}
