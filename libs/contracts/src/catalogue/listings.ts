/** The goods on sale, as product hands them to item for the sitemap and the product feed. */
import { z } from 'zod';

/** The sitemap protocol allows 50,000. The rest is room for SKUs that go on sale after the ranges were worked out. */
export const SKUS_PER_SITEMAP = 40_000;
/** Google Merchant Center's limit, in characters. */
export const MAX_LISTING_DESCRIPTION = 5000;

export const OnSaleSummary = z.object({
  skuCount: z.int(),
  rangeStarts: z.array(z.int()).describe('The first id of each range of SKUs that one sitemap lists'),
  category3Ids: z.array(z.int()).describe('The third-level categories that have a SKU on sale'),
});
export type OnSaleSummary = z.infer<typeof OnSaleSummary>;

export const SkuUpdateTime = z.object({ id: z.int(), updateTime: z.string().nullable() });
export type SkuUpdateTime = z.infer<typeof SkuUpdateTime>;

export const NamedValue = z.object({ name: z.string(), value: z.string() });
export type NamedValue = z.infer<typeof NamedValue>;

/** A SKU that is on sale, with what the product feed says about it. */
export const Listing = z.object({
  id: z.int(),
  spuId: z.string().describe('As text, since plain SQL can store an id that a JSON number cannot hold'),
  title: z.string(),
  description: z.string().nullable(),
  barcode: z.string().nullable(),
  brand: z.string().nullable(),
  categoryNames: z.array(z.string()),
  pictures: z.array(z.string()).describe('The default picture is first'),
  price: z.number().describe('The price in force'),
  listPrice: z.number().nullable().describe('The price to strike through, if there is one above the price'),
  pricePeriod: z
    .object({ startTime: z.string(), endTime: z.string() })
    .nullable()
    .describe('Of the scheduled price in force, if it has an end'),
  inStock: z.boolean(),
  saleValues: z.array(NamedValue).describe("What sets it apart from its product's other SKUs"),
  attributes: z.array(NamedValue),
});
export type Listing = z.infer<typeof Listing>;
