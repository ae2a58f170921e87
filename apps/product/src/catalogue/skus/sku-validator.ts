import { LIMITS, Rejection, type SkuFields, type SkuId } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { difference, uniqBy } from 'es-toolkit';
import { idsOf } from '../../database/row';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { AttributesRepository } from '../attributes/attributes.repository';
import { BrandAndCategoryValidator } from '../spus/brand-and-category-validator';
import { SaleAttributesRepository } from '../spus/sale-attributes.repository';
import { SpuPicturesRepository } from '../spus/spu-pictures.repository';
import { SkuDetailsRepository, type ChosenValue } from './sku-details.repository';
import { SkusRepository, type LockedSku } from './skus.repository';

/** The values that a save has chosen. A list is undefined when the request leaves it as it is. */
interface ValidatedChoices {
  attributes?: ChosenValue[];
  saleValueIds?: number[];
}

/** Checks a SKU that is about to be saved against the rest of the catalogue. Each rejection names the wrong field. */
@Injectable()
export class SkuValidator {
  constructor(
    private readonly skus: SkusRepository,
    private readonly details: SkuDetailsRepository,
    private readonly attributes: AttributesRepository,
    private readonly saleAttributes: SaleAttributesRepository,
    private readonly spuPictures: SpuPicturesRepository,
    private readonly brandAndCategory: BrandAndCategoryValidator,
    private readonly writeLock: WriteLockRepository,
  ) {}

  /** The caller must have locked the SPU, so that two saves cannot create the same variant. */
  async validate(
    sql: Sql,
    sku: SkuFields,
    spuId: number,
    stored?: LockedSku,
  ): Promise<ValidatedChoices | Rejection> {
    const rejection =
      (await this.brandAndCategory.check(sql, sku)) ??
      (await this.checkSpuImages(sql, sku, spuId)) ??
      (spuId === stored?.spuId ? undefined : await this.checkRoomInSpu(sql, spuId)) ??
      (sku.skuCode && sku.skuCode !== stored?.skuCode
        ? await this.checkCodeIsFree(sql, sku.skuCode)
        : undefined);
    if (rejection) return rejection;
    const attributes = sku.skuAttrValueList && (await this.resolveAttributes(sql, sku.skuAttrValueList));
    if (attributes instanceof Rejection) return attributes;
    const saleValueIds =
      sku.skuSaleAttrValueList &&
      (await this.resolveVariant(sql, sku.skuSaleAttrValueList, spuId, stored?.id));
    return saleValueIds instanceof Rejection ? saleValueIds : { attributes, saleValueIds };
  }

  private async checkSpuImages(sql: Sql, sku: SkuFields, spuId: number): Promise<Rejection | undefined> {
    const usedIds = sku.skuImageList?.flatMap(({ spuImgId }) => spuImgId ?? []) ?? [];
    if (usedIds.length === 0) return undefined;
    const [unknownId] = difference(usedIds, idsOf(await this.spuPictures.findBySpu('spu_image', spuId, sql)));
    return unknownId === undefined
      ? undefined
      : new Rejection(problem('goods.noSuchImage', { spuId, id: unknownId }, 'skuImageList'));
  }

  private async checkRoomInSpu(sql: Sql, spuId: number): Promise<Rejection | undefined> {
    if ((await this.skus.countBySpu(sql, spuId)) < LIMITS.skusPerSpu) return undefined;
    return new Rejection(problem('goods.tooManySkus', { spuId, max: LIMITS.skusPerSpu }, 'spuId'));
  }

  private async checkCodeIsFree(sql: Sql, skuCode: string): Promise<Rejection | undefined> {
    await this.writeLock.acquire(sql);
    const [skuId] = await this.skus.findIdsByCode(sql, skuCode, 1);
    if (skuId === undefined) return undefined;
    const skuName = await this.skus.findName(sql, skuId);
    return new Rejection(problem('goods.codeTaken', { skuId, skuName, skuCode }, 'skuCode'));
  }

  private async resolveAttributes(
    sql: Sql,
    choices: NonNullable<SkuFields['skuAttrValueList']>,
  ): Promise<ChosenValue[] | Rejection> {
    const known = await this.attributes.findValuesByIds(
      sql,
      choices.map(({ valueId }) => valueId),
    );
    const field = 'skuAttrValueList';
    if (uniqBy(known, ({ attrId }) => attrId).length > LIMITS.attributesPerSku)
      return new Rejection(problem('goods.tooManyAttributes', { max: LIMITS.attributesPerSku }, field));
    return (
      checkChoices(field, choices, known, (id) => problem('goods.noSuchValue', { id }, field), 'value') ??
      known
    );
  }

  /** Returns the ids of the sale values, unless another SKU already has that combination. */
  private async resolveVariant(
    sql: Sql,
    sent: NonNullable<SkuFields['skuSaleAttrValueList']>,
    spuId: number,
    skuId: SkuId | undefined,
  ): Promise<number[] | Rejection> {
    const field = 'skuSaleAttrValueList';
    const choices = sent.map(({ saleAttrId, saleAttrValueId }) => ({
      attrId: saleAttrId,
      valueId: saleAttrValueId,
    }));
    const valueIds = choices.map(({ valueId }) => valueId);
    if (valueIds.length === 0) return valueIds;

    const known = await this.saleAttributes.findValuesByIds(sql, spuId, valueIds);
    const rejection = checkChoices(
      field,
      choices,
      known,
      (id) => problem('goods.noSuchSaleValue', { spuId, id }, field),
      'attribute',
    );
    if (rejection) return rejection;

    const sameVariantIds = await this.details.findIdsByVariant(sql, spuId, valueIds);
    // gmall allows two SKUs of one variant, and such a SKU can still be edited after its import.
    const [otherId] = sameVariantIds.some((id) => id === skuId) ? [] : sameVariantIds;
    if (otherId === undefined) return valueIds;
    const skuName = await this.skus.findName(sql, otherId);
    return new Rejection(problem('goods.variantTaken', { skuId: otherId, skuName }, field));
  }
}

/**
 * Every value must exist, and belong to the attribute that is sent with it.
 * @param unique what may be given only once. A SKU has one value of a sale attribute, but may have several of any other
 */
function checkChoices(
  field: string,
  choices: readonly { attrId?: number; valueId: number }[],
  known: readonly ChosenValue[],
  describeUnknown: (valueId: number) => Problem,
  unique: 'attribute' | 'value',
): Rejection | undefined {
  const seen = new Set<number>();
  for (const { attrId, valueId } of choices) {
    const ownerId = known.find((value) => value.valueId === valueId)?.attrId;
    if (ownerId === undefined) return new Rejection(describeUnknown(valueId));
    if (attrId !== undefined && attrId !== ownerId)
      return new Rejection(problem('goods.wrongAttribute', { valueId, ownerId, attrId }, field));
    const id = unique === 'value' ? valueId : ownerId;
    if (seen.has(id)) return new Rejection(problem('goods.repeatedChoice', { kind: unique, id }, field));
    seen.add(id);
  }
  return undefined;
}
