import type { SearchResponse } from '@huojia/contracts';
import { request } from '../../api/client';
import { getVisitorId } from './visitor-id';

/** Searches with one hit per product, so that one shirt in twenty sizes does not fill a page. */
export function searchGoods(params: object, signal: AbortSignal): Promise<SearchResponse> {
  return request('/api/list', {
    body: { ...params, groupBy: 'spu' },
    headers: { userTempId: getVisitorId() },
    signal,
  });
}
