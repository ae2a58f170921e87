import type { PostedGoods } from '@huojia/contracts';
import { reactive } from 'vue';
import { randomId } from '../../api/random-id';

interface Draft {
  text: string;
  goods: PostedGoods[];
  /** Every attempt to publish this draft sends it, so that they make one post. */
  idempotencyKey: string;
}

export const emptyDraft = (): Draft => ({ text: '', goods: [], idempotencyKey: randomId() });

const drafts = new Map<string, Draft>();

/**
 * Returns the shopper's unsent post. It is kept outside the component, so that it survives navigation and signing in
 * again.
 */
export function getDraft(shopperId: string): Draft {
  const draft = drafts.get(shopperId) ?? reactive(emptyDraft());
  drafts.set(shopperId, draft);
  return draft;
}
