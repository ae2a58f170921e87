import type { PostedGoods } from '@huojia/contracts';
import { reactive } from 'vue';

interface Draft {
  text: string;
  goods: PostedGoods[];
}

const drafts = new Map<string, Draft>();

/** It outlives the composer, so that neither a look at a product nor signing in again loses it. */
export function draftOf(shopperId: string): Draft {
  const draft = drafts.get(shopperId) ?? reactive<Draft>({ text: '', goods: [] });
  drafts.set(shopperId, draft);
  return draft;
}
