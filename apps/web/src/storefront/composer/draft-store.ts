import type { PostedGoods } from '@huojia/contracts';
import { reactive } from 'vue';

interface Draft {
  text: string;
  goods: PostedGoods[];
}

const drafts = new Map<string, Draft>();

/**
 * Returns the shopper's unsent post. It is kept outside the component, so that it survives navigation and signing in
 * again.
 */
export function getDraft(shopperId: string): Draft {
  const draft = drafts.get(shopperId) ?? reactive<Draft>({ text: '', goods: [] });
  drafts.set(shopperId, draft);
  return draft;
}
