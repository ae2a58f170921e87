import type { SearchResult } from '@huojia/model';
import { call } from '../../api/call';
import { stored } from '../../storage/stored';

const visitor = stored('huojia.userTempId');

/** Lets suggestions count people who share an address. Not randomUUID, which a page on plain HTTP lacks. */
function visitorId(): string {
  const known = visitor.read();
  if (known && /^[\da-f]{32}$/.test(known)) return known;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  visitor.write(id);
  return id;
}

/** One hit per product, since a page of one shirt in twenty sizes helps nobody. */
export function searchGoods(request: object, signal: AbortSignal): Promise<SearchResult> {
  return call('/api/list', {
    body: { ...request, groupBy: 'spu' },
    headers: { userTempId: visitorId() },
    signal,
  });
}
