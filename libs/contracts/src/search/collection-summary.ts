import type { z } from 'zod';
import { Collection } from './collections';

/** What search engines are told about a collection. */
export const CollectionSummary = Collection.pick({
  slug: true,
  title: true,
  description: true,
  imageUrl: true,
});
export type CollectionSummary = z.infer<typeof CollectionSummary>;
