import type { SearchResult } from '@huojia/contracts';
import { call } from '../../api/call';
import { visitorId } from './visitor-id';

/** One hit per product, since a page of one shirt in twenty sizes helps nobody. */
export function searchGoods(request: object, signal: AbortSignal): Promise<SearchResult> {
  return call('/api/list', {
    body: { ...request, groupBy: 'spu' },
    headers: { userTempId: visitorId() },
    signal,
  });
}
