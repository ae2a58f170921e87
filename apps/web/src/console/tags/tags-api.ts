import type { TagChange, TagOutcome } from '@huojia/contracts';
import { LONG_TIMEOUT_MS } from '../../api/client';
import { staffRequest } from '../session/session';

export function changeTags(change: Partial<TagChange>): Promise<TagOutcome> {
  return staffRequest('product/tags', { body: change, timeoutMs: LONG_TIMEOUT_MS });
}
