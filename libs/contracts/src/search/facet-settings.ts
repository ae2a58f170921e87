import { z } from 'zod';
import { LIMITS } from '../catalogue/sku-input';
import { id, list, optional, text } from '../http/lenient';
import { MERCHANDISING_LIMITS } from './merchandising';

const AttributeSetting = z.object({
  attrId: id,
  show: optional(z.enum(['first', 'auto', 'never'], 'must be first, auto or never')).describe(
    'Those with "first", the default, lead in the order of this list. "auto" leaves it to the results',
  ),
  // In `props`, the name is what follows the last colon.
  name: optional(text(LIMITS.name).refine((name) => !name.includes(':'), 'cannot contain ":"')),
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
        'names an attribute more than once',
      )
      .describe('An empty list removes the setting'),
  })
  .refine(
    ({ category1Id, category2Id, category3Id }) =>
      [category1Id, category2Id, category3Id].filter(Boolean).length <= 1,
    'may name only one category',
  );
export type FacetSettings = z.infer<typeof FacetSettings>;
