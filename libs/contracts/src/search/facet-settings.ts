import { z } from 'zod';
import { LIMITS } from '../catalogue/sku-input';
import { issue } from '../http/issues';
import { id, list, optional, text } from '../http/lenient';
import { MERCHANDISING_LIMITS } from './merchandising';
import { oneOf } from './one-of';

const AttributeSetting = z.object({
  attrId: id,
  show: optional(oneOf(['first', 'auto', 'never'])).describe(
    'Those with "first", the default, lead in the order of this list. "auto" leaves it to the results',
  ),
  // In `props`, the name is what follows the last colon.
  name: optional(text(LIMITS.name).refine((name) => !name.includes(':'), issue('facet.colonInName', {}))),
});
export type AttributeSetting = z.infer<typeof AttributeSetting>;

/** How one category's page lists attributes. With no category, it is the setting of all pages that have none. */
export const FacetSettings = z
  .object({
    category1Id: optional(id),
    category2Id: optional(id),
    category3Id: optional(id),
    attributes: list(AttributeSetting, MERCHANDISING_LIMITS.attributesPerCategory)
      .refine(
        (settings) => new Set(settings.map(({ attrId }) => attrId)).size === settings.length,
        issue('facet.repeatedAttribute', {}),
      )
      .describe('An empty list removes the setting'),
  })
  .refine(
    ({ category1Id, category2Id, category3Id }) =>
      [category1Id, category2Id, category3Id].filter(Boolean).length <= 1,
    issue('facet.twoCategories', {}),
  );
export type FacetSettings = z.infer<typeof FacetSettings>;
