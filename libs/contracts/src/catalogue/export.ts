/** What the export routes return. Fields are named after the columns of a catalogue file. */
import { z } from 'zod';
import { mapCounters } from './sku-counters';

export const ExportSummary = z.object({
  shop: z.string().describe("The shop's random id, which distinguishes its own exports from another shop's"),
  skuCount: z.int(),
  lastSkuId: z.int(),
  emptyProductCount: z.int().describe('Products that have no SKU'),
  attributeNames: z.array(z.string()),
  optionNames: z.array(z.string()),
});
export type ExportSummary = z.infer<typeof ExportSummary>;

const text = z.string().nullable();
const values = z.array(z.object({ name: z.string(), value: z.string() }));

export const ExportedSku = z.object({
  id: z.int(),
  sku: text,
  barcode: text,
  variantId: text,
  product: text,
  title: z.string(),
  brand: text,
  brandLogo: text,
  category: z.tuple([z.string(), z.string(), z.string()]),
  price: z.number().describe('The regular price'),
  listPrice: z.number().nullable(),
  scheduledPrice: z.number().nullable().describe('The one in force, if any. An import ignores it'),
  tags: z.array(z.string()),
  stock: z.int().nullable(),
  weight: z.number().nullable(),
  image: text,
  images: z.array(z.string()),
  description: text,
  onSale: z.boolean(),
  ...mapCounters(() => z.int()),
  attrs: values,
  options: values,
  spuName: text.describe("This and the next three are given with an SPU's first SKU only"),
  spuDescription: text,
  spuImages: z.array(z.string()),
  posters: z.array(z.string()),
  digests: z
    .record(z.string(), z.string())
    .describe('The digest of each filled cell, by its column, for `exportStamp`'),
});
export type ExportedSku = z.infer<typeof ExportedSku>;

export const ExportPage = z.array(ExportedSku);

/** A product that has no SKU. */
export const ExportedProduct = ExportedSku.pick({
  id: true,
  product: true,
  brand: true,
  brandLogo: true,
  category: true,
  spuName: true,
  spuDescription: true,
  spuImages: true,
  posters: true,
  digests: true,
}).extend({ spuOptions: values.describe('The values of its sale attributes') });
export type ExportedProduct = z.infer<typeof ExportedProduct>;

export const ExportedProducts = z.array(ExportedProduct);
