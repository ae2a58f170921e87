import type { SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { differenceBy, partition, uniq, uniqBy } from 'es-toolkit';
import { idsOf, mustExist } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import { GoodsRepository } from '../goods/goods.repository';
import { deriveVariants } from './derive-variants';
import { groupVariants, type ImportedSkus, type SpuVariants } from './group-variants';
import { VariantsRepository } from './variants.repository';

interface Attribute {
  spuId: number;
  name: string;
}
interface Value extends Attribute {
  value: string;
}
interface Choice extends Value {
  skuId: SkuId;
}

// The name's length marks where it ends and the value begins.
const attributeKey = ({ spuId, name }: Attribute): string => `${spuId} ${name.length} ${name}`;
const valueKey = (value: Value): string => attributeKey(value) + value.value;
const choiceKey = (choice: Choice): string => `${choice.skuId} ${valueKey(choice)}`;

/** Keeps the sale attributes of imported products in line with their SKUs, which may have come from any batch or file. */
@Injectable()
export class VariantsService {
  constructor(
    private readonly variants: VariantsRepository,
    private readonly goods: GoodsRepository,
    private readonly rows: RowsRepository,
  ) {}

  /** Writes only the differences, so that values which stay keep their ids. Returns the SKUs whose sale values changed. */
  async updateSaleAttributes(sql: Sql, spuIds: readonly number[], imported: ImportedSkus): Promise<SkuId[]> {
    const stored = await this.variants.findBySpus(sql, spuIds);
    const otherAttributes = await this.goods.findAttributes(
      sql,
      idsOf(stored.skus).filter((id) => !imported.has(id)),
    );
    const spus = groupVariants(spuIds, stored, imported, otherAttributes);
    const storedAttributes = spus.flatMap(({ attributes }) => attributes);
    const storedValues = spus.flatMap(({ values }) => values);
    const storedChoices = spus.flatMap(({ choices }) => choices);
    const choices = spus.flatMap(wantedChoices);
    const values = uniqBy(choices, valueKey);
    const attributes = uniqBy(values, attributeKey);

    const explicitKeys = new Set(
      spus.flatMap(({ spuId, explicitNames }) => explicitNames.map((name) => attributeKey({ spuId, name }))),
    );
    // A derived attribute that a file now gives as an option column becomes explicit.
    const [promoted, derived] = partition(
      storedAttributes.filter(({ isDerived }) => isDerived),
      (attribute) => explicitKeys.has(attributeKey(attribute)),
    );
    await this.rows.updateMany(
      sql,
      'spu_sale_attr',
      promoted.map(({ id }) => ({ id, columns: { is_derived: false } })),
    );
    const derivedKeys = new Set(derived.map(attributeKey));
    const derivedValues = storedValues.filter((value) => derivedKeys.has(attributeKey(value)));
    const droppedChoices = differenceBy(storedChoices, choices, choiceKey);
    await this.rows.deleteWhereIn(sql, 'sku_sale_attr_value', 'id', idsOf(droppedChoices));
    await this.rows.deleteWhereIn(
      sql,
      'spu_sale_attr_value',
      'id',
      idsOf(differenceBy(derivedValues, values, valueKey)),
    );
    await this.rows.deleteWhereIn(
      sql,
      'spu_sale_attr',
      'id',
      idsOf(differenceBy(derived, attributes, attributeKey)),
    );

    const newAttributes = differenceBy(attributes, storedAttributes, attributeKey);
    const baseIdOf = await this.rows.findOrCreate(
      sql,
      'base_sale_attr',
      newAttributes.map(({ name }) => ({ name })),
    );
    await sql.insertRows(
      'spu_sale_attr',
      newAttributes.map(({ spuId, name }) => ({
        spu_id: spuId,
        base_sale_attr_id: baseIdOf({ name }),
        sale_attr_name: name,
        is_derived: !explicitKeys.has(attributeKey({ spuId, name })),
      })),
    );

    const baseIds = new Map(storedAttributes.map((attribute) => [attributeKey(attribute), attribute.baseId]));
    const newValues = await this.rows.insertMany(
      sql,
      'spu_sale_attr_value',
      differenceBy(values, storedValues, valueKey),
      (value) => ({
        spu_id: value.spuId,
        base_sale_attr_id: baseIds.get(attributeKey(value)) ?? baseIdOf({ name: value.name }),
        sale_attr_value_name: value.value,
      }),
    );

    const valueIds = new Map(storedValues.map((value) => [valueKey(value), value.id]));
    for (const [value, id] of newValues) valueIds.set(valueKey(value), id);
    const newChoices = differenceBy(choices, storedChoices, choiceKey);
    await sql.insertRows(
      'sku_sale_attr_value',
      newChoices.map((choice) => ({
        spu_id: choice.spuId,
        sku_id: choice.skuId,
        sale_attr_value_id: mustExist(valueIds.get(valueKey(choice))),
      })),
    );
    return uniq([...droppedChoices, ...newChoices].map(({ skuId }) => skuId));
  }
}

function wantedChoices({ spuId, skus, explicitNames, attributes }: SpuVariants): Choice[] {
  const formerNames = attributes.filter(({ isDerived }) => !isDerived).map(({ baseName }) => baseName);
  return [...deriveVariants(skus, explicitNames, formerNames)].flatMap(([name, values]) =>
    [...values].map(([skuId, value]) => ({ spuId, skuId, name, value })),
  );
}
