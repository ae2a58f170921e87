/** Keeps the editor's unsaved work in the browser, apart for each member of staff and each product. */
import type { Product } from '@huojia/contracts';
import type { IdempotencyHeaders } from '../../api/idempotency-key';
import { session } from '../session/session';
import type { ProductDraft } from '../variants/product-draft';

export interface EditorState {
  /** The product that the edit started from. Absent for a new one. */
  original?: Product;
  draft: ProductDraft;
  /** Set from when a save is sent until the server has answered it. A retry sends the same key. */
  unconfirmed?: IdempotencyHeaders;
}

/** @param subject the product's id, or a name for a new product */
export const draftKeyOf = (subject: number | string): string =>
  `huojia.productDraft.${subject}.${session.value?.username ?? ''}`;

export function readDraft(key: string): EditorState | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as EditorState | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns false if the browser's storage is blocked or full. */
export function writeDraft(key: string, state: EditorState | undefined): boolean {
  try {
    // An older draft must not come back in place of one that did not fit.
    localStorage.removeItem(key);
    if (state) localStorage.setItem(key, JSON.stringify(state));
    return true;
  } catch {
    return false;
  }
}
