import type { ImportAttribute, SkuId } from '@huojia/contracts';
import { groupBy, uniq } from 'es-toolkit';
import type { StoredAttribute } from '../goods/goods.repository';
import type { Variant } from './derive-variants';
import type { SpuChildRow, StoredVariants } from './variants.repository';

/** The SKUs that a batch has just written, with their attributes, which therefore need not be read. */
export type ImportedSkus = ReadonlyMap<
  SkuId,
  {
    attrs: readonly ImportAttribute[];
    options?: readonly ImportAttribute[];
    optionNames: ReadonlySet<string>;
  }
>;

/** One SPU with its SKUs, in the form that `deriveVariants` takes. */
export interface SpuVariants extends Omit<StoredVariants, 'skus'> {
  spuId: number;
  skus: Variant[];
  /** The names of the sale attributes that staff or a file's option columns created. */
  explicitNames: string[];
}

/**
 * Groups the stored rows by SPU, and lays the imported attributes and options over them.
 * @param otherAttributes the attributes of the SKUs that are not among the imported ones
 */
export function groupVariants(
  spuIds: readonly number[],
  stored: StoredVariants,
  imported: ImportedSkus,
  otherAttributes: readonly StoredAttribute[],
): SpuVariants[] {
  const attributesBySku = groupBy(otherAttributes, ({ skuId }) => skuId);
  const choicesBySku = groupBy(stored.choices, ({ skuId }) => skuId);
  const explicitAttributesOf = bySpu(stored.attributes.filter(({ isDerived }) => !isDerived));
  // A file may go on calling a sale attribute by the name that it had before staff renamed it.
  const withCurrentNames = (spuId: number, given: readonly ImportAttribute[] = []): ImportAttribute[] =>
    given.map(({ name, value }) => ({
      name: explicitAttributesOf(spuId).find(({ baseName }) => baseName === name)?.name ?? name,
      value,
    }));
  const variants = stored.skus.map((sku) => {
    const { attrs = attributesBySku[sku.id], options, optionNames } = imported.get(sku.id) ?? {};
    const explicitNames = explicitAttributesOf(sku.spuId).map(({ name }) => name);
    // The row's options replace the stored choices that its file has columns for.
    const keptChoices = choicesBySku[sku.id]?.filter(
      ({ name }) => !options || !optionNames?.has(name) || !explicitNames.includes(name),
    );
    const values = withCurrentNames(sku.spuId, attrs);
    const attributes = byName(values);
    const multiValuedNames = uniq(
      values.flatMap(({ name, value }) => (attributes.get(name) === value ? [] : name)),
    );
    for (const name of multiValuedNames) attributes.delete(name);
    return {
      ...sku,
      attributes,
      multiValuedNames,
      choices: byName([...(keptChoices ?? []), ...withCurrentNames(sku.spuId, options)]),
      isImported: imported.has(sku.id),
      statedNames: options && optionNames,
    };
  });

  const skusOf = bySpu(variants);
  const attributesOf = bySpu(stored.attributes);
  const valuesOf = bySpu(stored.values);
  const choicesOf = bySpu(stored.choices);
  return spuIds.map((spuId) => {
    const importedOptions = skusOf(spuId).flatMap(({ id }) =>
      withCurrentNames(spuId, imported.get(id)?.options),
    );
    return {
      spuId,
      skus: skusOf(spuId),
      explicitNames: uniq([...explicitAttributesOf(spuId), ...importedOptions].map(({ name }) => name)),
      attributes: attributesOf(spuId),
      values: valuesOf(spuId),
      choices: choicesOf(spuId),
    };
  });
}

function bySpu<Row extends SpuChildRow>(rows: readonly Row[]): (spuId: number) => Row[] {
  const groups = groupBy(rows, ({ spuId }) => spuId);
  return (spuId) => groups[spuId] ?? [];
}

function byName(values: readonly ImportAttribute[]): Map<string, string> {
  return new Map(values.map(({ name, value }) => [name, value]));
}
