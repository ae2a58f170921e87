/** Collections, which are saved searches with pages of their own, and the home page's banners that link to them. */
import { mapValues, pick } from 'es-toolkit';
import { z } from 'zod';
import { LIMITS } from '../catalogue/sku-input';
import { describedAs } from '../http/described-as';
import { issue } from '../http/issues';
import { id, integer, optional, text } from '../http/lenient';
import { link } from '../http/links';
import { checkPeriod, Period, periodInput } from '../http/period';
import { ignoredId } from './merchandising';
import { CollectionSlug, SAVED_SEARCH_FIELDS, searchFields, SearchParam } from './search-param';

/** The filters and the order of a `POST /api/list` body. They are stored as they were sent. */
export type SavedSearch = Partial<Record<(typeof SAVED_SEARCH_FIELDS)[number], unknown>>;

const savedFields = pick(searchFields, SAVED_SEARCH_FIELDS);

const SavedSearchInput: z.ZodType<SavedSearch> = z
  .object(
    mapValues(savedFields, (field) => describedAs(z.unknown(), field).optional()),
    issue('input.required', {}),
  )
  .superRefine((search, context) => {
    for (const { path, message } of SearchParam.safeParse(search).error?.issues ?? [])
      context.addIssue({ code: 'custom', path, message });
  });

export const CollectionInput = z
  .object({
    id: ignoredId,
    // The gateway rejects every path with this word, so nobody could open the collection.
    slug: CollectionSlug.refine(
      (slug) => slug !== 'inner',
      issue('collection.reservedSlug', { slug: 'inner' }),
    ).describe('Its address is /collections/SLUG'),
    title: text(LIMITS.name),
    description: optional(text(1000)),
    imageUrl: optional(link).describe('The banner at the top of its page'),
    search: SavedSearchInput,
    ...periodInput,
  })
  .superRefine(checkPeriod);
export type CollectionInput = z.infer<typeof CollectionInput>;

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]).optional();
const oneOrMany = (element: z.ZodType): z.ZodType => z.union([element, z.array(element)]).optional();
const storedRange = z.object({ attrId: scalar, min: scalar, max: scalar, unit: scalar });

const StoredSearch: z.ZodType<SavedSearch> = z
  .object({
    ...mapValues(savedFields, () => scalar),
    subcategoryIds: oneOrMany(scalar),
    trademark: oneOrMany(scalar),
    props: oneOrMany(scalar),
    tags: oneOrMany(scalar),
    attrRanges: oneOrMany(z.union([storedRange, z.string(), z.null()])),
  })
  .meta({
    id: 'StoredSearch',
    description: 'The search as it was sent, so a number may be a string, and a list may be a single value',
  });

export const Collection = z.object({
  id: z.int(),
  slug: z.string(),
  title: z.string(),
  description: z.string().optional(),
  imageUrl: z.string().optional(),
  search: StoredSearch,
  ...Period.shape,
});
export type Collection = z.infer<typeof Collection>;

/** What a shopper's page needs of a collection. */
export const CollectionPage = Collection.omit({ search: true }).extend({
  order: z.string().describe('The order of its goods unless the shopper picks another, such as "1:desc"'),
});
export type CollectionPage = z.infer<typeof CollectionPage>;

export const BannerInput = z
  .object({
    id: ignoredId,
    collectionId: id,
    title: optional(text(LIMITS.name)).describe("The default is the collection's"),
    imageUrl: optional(link).describe("The default is the collection's"),
    position: optional(integer(0, 1000)).describe('Lower numbers come first. The default is 0'),
    ...periodInput,
  })
  .superRefine(checkPeriod);
export type BannerInput = z.infer<typeof BannerInput>;

export const Banner = z.object({
  id: z.int(),
  collectionId: z.int(),
  title: z.string().optional(),
  imageUrl: z.string().optional(),
  position: z.int().optional(),
  ...Period.shape,
});
export type Banner = z.infer<typeof Banner>;

/** A banner that is showing, with the defaults that its collection gives. */
export const HomeBanner = z.object({
  id: z.int(),
  slug: z.string(),
  title: z.string(),
  description: z.string().optional(),
  imageUrl: z.string().optional(),
});
export type HomeBanner = z.infer<typeof HomeBanner>;
