/** The state of the product editor, and its conversion from and to the API's product. It is plain JSON, to be stored. */
import type { Product, ProductVariant, RetypedField, Specification } from '@huojia/contracts';
import { cloneDeep, union } from 'es-toolkit';
import { normalizeNumber } from '../forms/normalize-number';
import { splitLines } from '../forms/split-lines';

type NumberField = 'price' | 'listPrice' | 'stock' | 'weight';

/** A `key` identifies something in the form, whether or not it has been saved and has an id. */
export interface ValueDraft {
  key: number;
  id?: number;
  name: string;
}

export interface OptionDraft extends ValueDraft {
  values: ValueDraft[];
}

export interface VariantDraft
  extends Omit<ProductVariant, 'values' | NumberField | 'tags'>, Record<NumberField, string> {
  key: number;
  /** By the option's key. */
  valueKeys: Partial<Record<number, number>>;
  /** One tag per line. */
  tags: string;
  /** A stock of 100 that is typed over 100 is still an edit, if orders have changed the stored one meanwhile. */
  retyped?: RetypedField['field'][];
}

export interface ProductDraft extends Omit<Product, 'options' | 'variants' | 'tmId'> {
  /** 0 for none. */
  tmId: number;
  options: OptionDraft[];
  variants: VariantDraft[];
}

/** A number that cannot be read stays text, so that the server says what is wrong with it. */
export type TypedVariant = Omit<ProductVariant, NumberField> & Record<NumberField, number | string | null>;
export type TypedProduct = Omit<Product, 'variants'> & { variants: TypedVariant[] };

export const newKey = (): number => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

export const BLANK_VARIANT: TypedVariant = {
  values: [],
  title: '',
  price: null,
  listPrice: null,
  stock: null,
  weight: null,
  skuCode: '',
  barcode: '',
  onSale: true,
  tags: [],
  description: '',
  pictures: [],
  showsGallery: true,
  specifications: [],
};

export function toVariantDraft(variant: TypedVariant, valueKeys: VariantDraft['valueKeys']): VariantDraft {
  const { values, ...fields } = cloneDeep(variant);
  return {
    ...fields,
    key: newKey(),
    valueKeys,
    price: String(fields.price ?? ''),
    listPrice: String(fields.listPrice ?? ''),
    stock: String(fields.stock ?? ''),
    weight: String(fields.weight ?? ''),
    tags: fields.tags.join('\n'),
  };
}

export function toDraft({ options: stored, variants, ...fields }: TypedProduct): ProductDraft {
  const options = stored.map((option) => ({
    ...option,
    key: newKey(),
    values: option.values.map((value) => ({ ...value, key: newKey() })),
  }));
  const keysOf = (names: readonly string[]): VariantDraft['valueKeys'] =>
    Object.fromEntries(
      options.map(({ key, values }, index) => [key, values.find(({ name }) => name === names[index])?.key]),
    );
  return {
    ...cloneDeep(fields),
    tmId: fields.tmId ?? 0,
    options,
    variants: variants.map((variant) => toVariantDraft(variant, keysOf(variant.values))),
  };
}

export const valueNamesOf = (
  options: readonly OptionDraft[],
  { valueKeys }: Pick<VariantDraft, 'valueKeys'>,
): string[] =>
  options.map(({ key, values }) => values.find((value) => value.key === valueKeys[key])?.name.trim() ?? '');

/** Returns "" for the variant of a product that has no options. */
export const labelOf = (values: readonly string[]): string => values.filter(Boolean).join(' / ');

/** The table and the request both list variants in the order of the options' values. */
export function sortedVariants({ options, variants }: ProductDraft): VariantDraft[] {
  const positions = new Map<number | undefined, number>(
    options.flatMap(({ values }) => values.map(({ key }, index) => [key, index] as const)),
  );
  const positionOf = ({ valueKeys }: VariantDraft, { key }: OptionDraft): number =>
    positions.get(valueKeys[key]) ?? -1;
  return variants.toSorted((one, other) => {
    const differing = options.find((option) => positionOf(one, option) !== positionOf(other, option));
    return differing ? positionOf(one, differing) - positionOf(other, differing) : 0;
  });
}

export function typeInto(variant: VariantDraft, field: RetypedField['field'], text: string): void {
  variant[field] = text;
  variant.retyped = union(variant.retyped ?? [], [field]);
}

export const retypedFieldsOf = ({ variants }: ProductDraft): RetypedField[] =>
  variants.flatMap(({ id, retyped = [] }) =>
    id === undefined ? [] : retyped.map((field) => ({ id, field })),
  );

function toNumber(typed: string): number | string | null {
  const text = normalizeNumber(typed);
  if (text === '') return null;
  return /^-?\d+(\.\d*)?$/.test(text) ? Number(text) : text;
}

const filledIn = (specifications: readonly Specification[]): Specification[] =>
  specifications.filter(({ value }) => value.trim() !== '').map(({ name, value }) => ({ name, value }));

export function fromDraft(draft: ProductDraft): TypedProduct {
  return {
    ...draft,
    tmId: draft.tmId || null,
    pictures: [...draft.pictures],
    posters: [...draft.posters],
    specifications: filledIn(draft.specifications),
    options: draft.options.map(({ id, name, values }) => ({
      id,
      name,
      values: values.map((value) => ({ id: value.id, name: value.name.trim() })),
    })),
    variants: sortedVariants(draft).map(({ key, valueKeys, retyped, ...variant }) => ({
      ...variant,
      values: valueNamesOf(draft.options, { valueKeys }),
      price: toNumber(variant.price),
      listPrice: toNumber(variant.listPrice),
      stock: toNumber(variant.stock),
      weight: toNumber(variant.weight),
      tags: splitLines(variant.tags),
      pictures: [...variant.pictures],
      specifications: filledIn(variant.specifications),
    })),
  };
}
