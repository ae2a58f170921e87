import type { Collection } from '@huojia/contracts';
import { staffRequest } from '../session/session';

/** Fetches all collections, the newest first. */
export async function fetchCollections(signal: AbortSignal): Promise<Collection[]> {
  return (await staffRequest<Collection[]>('list/collections', { signal })).sort((a, b) => b.id - a.id);
}

export const collectionPath = (slug: string): string => `/collections/${slug}`;
