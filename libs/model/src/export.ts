/** The catalogue in the terms of a catalogue file. */
import { z } from 'zod';

export const ExportSummary = z.object({
  skuCount: z.int(),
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
  product: text,
  title: z.string(),
  brand: text,
  brandLogo: text,
  category: z.tuple([z.string(), z.string(), z.string()]),
  price: z.number(),
  stock: z.int().nullable(),
  weight: z.number().nullable(),
  image: text,
  images: z.array(z.string()),
  description: text,
  onSale: z.boolean(),
  saleCount: z.int(),
  commentCount: z.int(),
  attrs: values,
  options: values,
  spuName: text.describe("This and the next three are given with an SPU's first SKU only"),
  spuDescription: text,
  spuImages: z.array(z.string()),
  posters: z.array(z.string()),
});
export type ExportedSku = z.infer<typeof ExportedSku>;

export const ExportPage = z.array(ExportedSku);
