/** The checks of a product that need no query. */
import { LIMITS, type Product } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { countBy, isEqual, uniqBy } from 'es-toolkit';
import {
  nameOfVariant,
  shownPictures,
  shownSpecifications,
  type PlannedVariant,
  type SavePlan,
} from './plan-save';

export function checkPlan({ product, variants }: SavePlan): Problem[] {
  const ofOptions = checkOptions(product);
  if (ofOptions.length > 0) return ofOptions;

  const valueNames = product.options.map(({ values }) => new Set(values.map(({ name }) => name)));
  const keyOf = ({ after }: PlannedVariant): string => JSON.stringify(after.values);
  const counts = countBy(variants, keyOf);
  return variants.flatMap((planned) => {
    const { after, stored, path } = planned;
    const variant = nameOfVariant(product, after);
    const missing = product.options.find((_, index) => !valueNames[index]?.has(after.values[index] ?? ''));
    if (missing) return problem('goods.missingValue', { variant, option: missing.name }, `${path}.values`);
    // gmall allows two SKUs of one variant, and such a product can still be edited after its import.
    if (counts[keyOf(planned)] !== 1 && !isEqual(after.values, stored?.variant.values))
      return problem('goods.repeatedVariant', { variant }, `${path}.values`);
    return checkPrices(variant, planned) ?? checkLimits(product, planned) ?? [];
  });
}

function checkOptions({ options }: Product): Problem[] {
  return options.flatMap(({ name, values }, index) => {
    const field = `product.options[${index}]`;
    if (values.length === 0) return problem('goods.emptyOption', { option: name }, field);
    if (options.findIndex((other) => other.name === name) < index)
      return problem('goods.repeatedName', { name }, field);
    const seen = new Set<string>();
    for (const value of values) {
      if (seen.has(value.name)) return problem('goods.repeatedName', { name: value.name }, field);
      seen.add(value.name);
    }
    return [];
  });
}

/** A program may have raised the price above the list price, and that must not block an edit of something else. */
function checkPrices(variant: string, { after, stored, path }: PlannedVariant): Problem | undefined {
  const { price, listPrice } = after;
  const isUnchanged = price === stored?.variant.price && listPrice === stored.variant.listPrice;
  if (listPrice === null || price <= listPrice || isUnchanged) return undefined;
  return problem('goods.aboveListPrice', { variant, price, listPrice }, `${path}.listPrice`);
}

function checkLimits(product: Product, { after, path }: PlannedVariant): Problem | undefined {
  const specifications = shownSpecifications(product, after);
  if (uniqBy(specifications, ({ name }) => name).length > LIMITS.attributesPerSku)
    return problem('goods.tooManyAttributes', { max: LIMITS.attributesPerSku }, `${path}.specifications`);
  if (specifications.length > LIMITS.attributeValuesPerSku)
    return problem('input.tooMany', { max: LIMITS.attributeValuesPerSku }, `${path}.specifications`);
  if (shownPictures(product, after).length > LIMITS.imagesPerSku)
    return problem('input.tooMany', { max: LIMITS.imagesPerSku }, `${path}.pictures`);
  return undefined;
}
