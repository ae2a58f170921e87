/** Keeps a draft's variants in step with its options. These functions change the draft in place. */
import type { Product } from '@huojia/contracts';
import { isEqual, uniqBy } from 'es-toolkit';
import {
  BLANK_VARIANT,
  newKey,
  toVariantDraft,
  valueNamesOf,
  type OptionDraft,
  type ProductDraft,
  type ValueDraft,
  type VariantDraft,
} from './product-draft';

/** The server's limit. */
export const MAX_VARIANTS = 2500;
const COLOUR = /[颜顏花配]色|colou?r/i;

type Combination = VariantDraft['valueKeys'];

const keyOf = (options: readonly OptionDraft[], valueKeys: Combination): string =>
  options.map(({ key }) => valueKeys[key]).join();
const filledOptions = ({ options }: ProductDraft): OptionDraft[] =>
  options.filter(({ values }) => values.length > 0);

/** The option whose values each have a picture. */
export const pictureOptionOf = (draft: ProductDraft): OptionDraft | undefined =>
  filledOptions(draft).find(({ name }) => COLOUR.test(name)) ?? filledOptions(draft)[0];

export const variantsWith = (draft: ProductDraft, option: OptionDraft, value: ValueDraft): VariantDraft[] =>
  draft.variants.filter(({ valueKeys }) => valueKeys[option.key] === value.key);

/** Returns none when there would be more than a product may have. */
export function missingCombinations(draft: ProductDraft): Combination[] {
  const options = filledOptions(draft);
  if (options.reduce((count, { values }) => count * values.length, 1) > MAX_VARIANTS) return [];
  const present = new Set(draft.variants.map(({ valueKeys }) => keyOf(options, valueKeys)));
  return options
    .reduce<Combination[]>(
      (partial, { key, values }) =>
        partial.flatMap((each) => values.map((value) => ({ ...each, [key]: value.key }))),
      [{}],
    )
    .filter((valueKeys) => !present.has(keyOf(options, valueKeys)));
}

/** A saved variant that was removed comes back as it was, so that it keeps its id. Any other starts like a sibling. */
export function addVariants(
  draft: ProductDraft,
  combinations: readonly Combination[],
  original?: Product,
): void {
  const keptIds = new Set(draft.variants.map(({ id }) => id));
  const removed = original?.variants.filter(({ id }) => !keptIds.has(id)) ?? [];
  const colourKey = pictureOptionOf(draft)?.key ?? 0;
  const added = combinations.map((valueKeys): VariantDraft => {
    const names = valueNamesOf(draft.options, { valueKeys });
    const saved = removed.find(({ values }) => isEqual(values, names));
    if (saved) return toVariantDraft(saved, valueKeys);

    const ofColour = draft.variants.find((variant) => variant.valueKeys[colourKey] === valueKeys[colourKey]);
    const sibling =
      draft.variants.find((variant) =>
        draft.options.every(({ key }) => key === colourKey || variant.valueKeys[key] === valueKeys[key]),
      ) ??
      ofColour ??
      draft.variants[0];
    const blank = toVariantDraft(BLANK_VARIANT, valueKeys);
    if (!sibling) return blank;
    const { price, listPrice, weight, tags, onSale, stock, specifications } = sibling;
    return {
      ...blank,
      price,
      listPrice,
      weight,
      tags,
      onSale,
      stock: stock === '' ? '' : '0',
      pictures: [...(ofColour?.pictures ?? [])],
      showsGallery: ofColour?.showsGallery ?? true,
      specifications: specifications
        .filter(({ name }) => !draft.options.some((option) => option.name === name))
        .map((specification) => ({ ...specification })),
    };
  });
  draft.variants = [...draft.variants, ...added];
}

/**
 * An option's first value goes to the variants that exist. A further one is combined with what the product already
 * offers of the other options. Returns false, and adds nothing, if that would make too many variants.
 */
export function addValue(
  draft: ProductDraft,
  option: OptionDraft,
  name: string,
  original?: Product,
): boolean {
  if (option.values.some((value) => value.name.trim() === name)) return true;
  const value = { key: newKey(), name };
  if (option.values.length === 0 && draft.variants.length > 0) {
    option.values.push(value);
    for (const { valueKeys } of draft.variants) valueKeys[option.key] = value.key;
    return true;
  }
  const combinations = uniqBy(
    draft.variants.map(({ valueKeys }) => ({ ...valueKeys, [option.key]: value.key })),
    (valueKeys) => keyOf(draft.options, valueKeys),
  );
  if (draft.variants.length + combinations.length > MAX_VARIANTS) return false;
  option.values.push(value);
  addVariants(draft, draft.variants.length > 0 ? combinations : missingCombinations(draft), original);
  return true;
}

/** The variants of an option's last value stay, since they are all that the product has. */
export function removeValue(draft: ProductDraft, option: OptionDraft, value: ValueDraft): void {
  option.values = option.values.filter(({ key }) => key !== value.key);
  if (option.values.length > 0)
    draft.variants = draft.variants.filter(({ valueKeys }) => valueKeys[option.key] !== value.key);
}

/** Of the variants that only this option told apart, the oldest stays. */
export function removeOption(draft: ProductDraft, option: OptionDraft): void {
  draft.options = draft.options.filter(({ key }) => key !== option.key);
  if (!option.values.some((value) => variantsWith(draft, option, value).length > 0)) return;
  const oldestFirst = draft.variants.toSorted(
    (one, other) => (one.id ?? Number.MAX_VALUE) - (other.id ?? Number.MAX_VALUE),
  );
  draft.variants = uniqBy(oldestFirst, ({ valueKeys }) => keyOf(draft.options, valueKeys));
}
