/** A whole product with its variants, as the console's editor reads and saves it. It describes what shoppers see. */
import { z } from 'zod';
import { flag, id, integer, list, number, optional, price, text } from '../http/lenient';
import { fromCents } from '../http/money';
import { Sku } from './catalogue';
import { LIMITS } from './sku-input';
import { Tags } from './tags';

export const Specification = z.object({ name: z.string(), value: z.string() });
export type Specification = z.infer<typeof Specification>;

/** A sale attribute, such as colour. */
export const ProductOption = z.object({
  id: z.int().optional(),
  name: z.string(),
  values: z.array(z.object({ id: z.int().optional(), name: z.string() })),
});
export type ProductOption = z.infer<typeof ProductOption>;

export const ProductVariant = z.object({
  id: z.int().optional().describe("The SKU's id"),
  values: z.array(z.string()).describe('Its value of each option, in order, or "" where it has none'),
  title: z.string(),
  price: z.number().describe('The regular price'),
  listPrice: z.number().nullable(),
  stock: z.int().nullable().describe('null when stock is not tracked'),
  weight: z.number().nullable(),
  skuCode: z.string(),
  barcode: z.string(),
  onSale: z.boolean().describe('Also true while it is off sale only because its price is 0'),
  tags: z.array(z.string()),
  description: z.string().describe('"" when it shows the product\'s'),
  pictures: z.array(z.string()).describe("Its own pictures, such as its colour's, which come first"),
  showsGallery: z.boolean().describe("Whether the product's pictures follow its own"),
  specifications: z.array(Specification).describe("These replace the product's of the same name"),
});
export type ProductVariant = z.infer<typeof ProductVariant>;

export const Product = z.object({
  name: z.string(),
  spuCode: z.string(),
  category3Id: z.int(),
  tmId: z.int().nullable(),
  description: z.string(),
  pictures: z.array(z.string()),
  posters: z.array(z.string()),
  specifications: z.array(Specification).describe('Each variant also has its options as specifications'),
  options: z.array(ProductOption),
  variants: z.array(ProductVariant),
});
export type Product = z.infer<typeof Product>;

export const StoredProduct = z.object({
  id: z.int(),
  product: Product,
  scheduledPrices: z
    .array(Sku.shape.scheduledPrice.unwrap().extend({ skuId: z.int() }))
    .describe('The scheduled prices that are in force'),
  inOtherCategories: z.int().describe("How many variants are not in the product's category"),
  ofOtherBrands: z.int().describe("How many variants are not of the product's brand"),
});
export type StoredProduct = z.infer<typeof StoredProduct>;

const withDefault = <T, Default>(schema: z.ZodType<T>, unset: Default): z.ZodType<T | Default> =>
  optional(schema).transform((value) => value ?? unset);
const optionalText = (maxLength: number): z.ZodType<string> => withDefault(text(maxLength), '');
const optionalList = <T>(element: z.ZodType<T>, maxLength: number): z.ZodType<T[]> =>
  withDefault(list(element, maxLength), []);

const pictures = optionalList(text(LIMITS.url), LIMITS.imagesPerSku).transform((urls) => [...new Set(urls)]);
const specifications = optionalList(
  z.object({ name: text(LIMITS.name), value: text(LIMITS.attributeValue) }),
  LIMITS.attributeValuesPerSku,
);

const OptionInput = z.object({
  id: optional(id).describe('Absent for a new option'),
  name: text(LIMITS.name),
  values: list(
    z.object({ id: optional(id).describe('Absent for a new value'), name: text(LIMITS.attributeValue) }),
    LIMITS.skusPerSpu,
  ),
});

const VariantInput = z.object({
  id: optional(id).describe('Absent for a new SKU'),
  values: withDefault(z.array(optionalText(LIMITS.attributeValue)).max(LIMITS.attributesPerSku), []),
  title: optionalText(LIMITS.title).describe("Without one, it is the product's name and the values"),
  price: price.transform(fromCents),
  listPrice: optional(price).transform((cents) => (cents ? fromCents(cents) : null)),
  stock: withDefault(integer(-2_147_483_647), null),
  weight: withDefault(number(0, 9_999_999), null),
  skuCode: optionalText(LIMITS.code),
  barcode: optionalText(LIMITS.code),
  onSale: withDefault(flag, false),
  tags: withDefault(Tags, []),
  description: optionalText(LIMITS.description),
  pictures,
  showsGallery: withDefault(flag, true),
  specifications,
});

const ProductInput: z.ZodType<Product> = z
  .object({
    name: text(LIMITS.title),
    spuCode: optionalText(LIMITS.code),
    category3Id: id,
    tmId: withDefault(id, null),
    description: optionalText(LIMITS.description),
    pictures,
    posters: pictures,
    specifications,
    options: optionalList(OptionInput, LIMITS.attributesPerSku),
    variants: list(VariantInput, LIMITS.skusPerSpu),
  })
  .describe('The whole product. An absent field is empty, and a variant that is left out is deleted');

const RetypedField = z.object({ id, field: z.enum(['price', 'stock']) });
export type RetypedField = z.infer<typeof RetypedField>;

export const ProductSave = z.object({
  id: optional(id).describe('Absent to create a product'),
  original: optional(Product).describe('Required with `id`: the product as `getProduct` returned it'),
  product: ProductInput,
  retyped: optionalList(RetypedField, 2 * LIMITS.skusPerSpu).describe(
    "Variants' fields that count as edited, although they may equal the original's",
  ),
});
export type ProductSave = z.infer<typeof ProductSave>;
