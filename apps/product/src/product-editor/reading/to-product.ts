/**
 * Describes stored rows as shoppers see them. Imports keep names, texts, pictures and attributes on each SKU, so what
 * the SKUs have in common counts as the product's. Nothing is rewritten until somebody edits it.
 */
import type { Product, Specification } from '@huojia/contracts';
import { countBy, isEqual, maxBy, uniq } from 'es-toolkit';
import { findSharedName } from './find-shared-name';
import { urlsOf, type ProductRows, type SkuWithAttributes } from './product-rows';
import { splitPictures } from './split-pictures';

export function toProduct({ spu, images, posters, saleAttributes, skus }: ProductRows): Product {
  const attributes = saleAttributes.filter(({ spuSaleAttrValueList }) => spuSaleAttrValueList.length > 0);
  const optionNames = attributes.map(({ saleAttrName }) => saleAttrName);
  const storedDescription = spu.description?.trim() ?? '';
  const descriptionOf = ({ skuDesc }: SkuWithAttributes): string =>
    (skuDesc ?? '').trim() || storedDescription;
  const description = sharedValue(storedDescription, skus.map(descriptionOf));
  const { gallery, picturesOf } = splitPictures(urlsOf(images), skus);
  const sharedNames = uniq(skus[0]?.attributes.map(({ name }) => name) ?? []).filter((name) => {
    const [first, ...others] = skus.map((sku) => valuesOf(sku, name));
    return !optionNames.includes(name) && others.every((values) => isEqual(values, first));
  });

  const variants = skus.map((sku) => {
    const values = attributes.map(
      ({ id }) =>
        sku.skuSaleAttrValueList.find(({ saleAttrId }) => saleAttrId === id)?.saleAttrValueName ?? '',
    );
    const repeatsOption = (name: string): boolean =>
      isEqual(valuesOf(sku, name), [values[optionNames.indexOf(name)]]);
    return {
      id: sku.id,
      values,
      title: sku.skuName,
      price: sku.price,
      listPrice: sku.listPrice,
      stock: sku.stock,
      weight: sku.weight === null ? null : Number(sku.weight),
      skuCode: sku.skuCode ?? '',
      barcode: sku.barcode ?? '',
      onSale: sku.isSale === 1 || sku.awaitsPrice === true,
      tags: sku.tags,
      description: descriptionOf(sku) === description ? '' : descriptionOf(sku),
      ...picturesOf(sku),
      specifications: specificationsOf(sku).filter(
        ({ name }) => !sharedNames.includes(name) && !repeatsOption(name),
      ),
    };
  });

  return {
    name: findSharedName(
      spu.spuName,
      skus.map(({ skuName }) => skuName),
    ),
    spuCode: spu.spuCode ?? '',
    category3Id: sharedValue(
      spu.category3Id,
      skus.map(({ category3Id }) => category3Id),
    ),
    tmId: sharedValue(
      spu.tmId,
      skus.map(({ tmId }) => tmId),
    ),
    description,
    pictures: gallery,
    posters: urlsOf(posters),
    specifications: skus[0] ? specificationsOf(skus[0]).filter(({ name }) => sharedNames.includes(name)) : [],
    options: attributes.map(({ baseSaleAttrId, saleAttrName, spuSaleAttrValueList }) => ({
      id: baseSaleAttrId,
      name: saleAttrName,
      values: spuSaleAttrValueList.map(({ id, saleAttrValueName }) => ({ id, name: saleAttrValueName })),
    })),
    variants,
  };
}

/** The SPU's own value, unless no SKU shows it. It is then the one that most SKUs show. */
function sharedValue<Value extends string | number | null>(own: Value, shown: Value[]): Value {
  if (shown.includes(own)) return own;
  const counts = countBy(shown, (value): string => `:${value}`);
  const commonest = maxBy(shown, (value) => counts[`:${value}`] ?? 0);
  return commonest === undefined ? own : commonest;
}

const valuesOf = ({ attributes }: SkuWithAttributes, name: string): string[] =>
  attributes.flatMap((attribute) => (attribute.name === name ? attribute.value : [])).sort();

const specificationsOf = ({ attributes }: SkuWithAttributes): Specification[] =>
  attributes.map(({ name, value }) => ({ name, value }));
