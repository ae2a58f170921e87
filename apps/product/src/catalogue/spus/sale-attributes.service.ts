import {
  Rejection,
  type SaleAttrInput,
  type SkuId,
  type SpuSaleAttr,
  type VariantMap,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { NamedRow } from '../../database/row';
import { ValueListsService, type ValueListChanges } from '../value-lists/value-lists.service';
import { SaleAttributesRepository } from './sale-attributes.repository';

const FIELD = 'spuSaleAttrList';

/** Reads and saves an SPU's sale attributes, by which shoppers pick among its SKUs. */
@Injectable()
export class SaleAttributesService {
  constructor(
    private readonly attributes: SaleAttributesRepository,
    private readonly valueLists: ValueListsService,
  ) {}

  listBase(): Promise<NamedRow[]> {
    return this.attributes.findAllBase();
  }

  list(spuId: number, checkedSkuId?: SkuId): Promise<SpuSaleAttr[]> {
    return this.attributes.findWithValues(spuId, checkedSkuId);
  }

  getVariantsOnSale(spuId: number): Promise<VariantMap> {
    return this.attributes.findVariantsOnSale(spuId);
  }

  /** Makes the SPU's sale attributes equal to the wanted ones. The caller must hold the write lock. */
  async replace(sql: Sql, spuId: number, wanted: readonly SaleAttrInput[]): Promise<Rejection | undefined> {
    const stored = await this.attributes.findBySpu(sql, spuId);
    const namesByBaseId = new Map<number, string>();
    for (const attribute of wanted) {
      const base = await this.resolveBase(sql, attribute);
      if (base instanceof Rejection) return base;
      const before = stored.find(({ baseSaleAttrId }) => baseSaleAttrId === base.id);
      const name = attribute.saleAttrName ?? before?.saleAttrName ?? base.name;
      if (namesByBaseId.has(base.id) || [...namesByBaseId.values()].includes(name))
        return new Rejection(problem('goods.repeatedName', { name }, FIELD));
      namesByBaseId.set(base.id, name);
      if (!before) await this.attributes.create(sql, { spuId, baseSaleAttrId: base.id, saleAttrName: name });

      const values =
        attribute.spuSaleAttrValueList &&
        (await this.saveValues(sql, spuId, base.id, attribute.spuSaleAttrValueList));
      if (values instanceof Rejection) return values;
      if (before && (name !== before.saleAttrName || values?.isChanged))
        await this.attributes.saveEdit(sql, before.id, name);
    }

    for (const { id, baseSaleAttrId } of stored) {
      if (namesByBaseId.has(baseSaleAttrId)) continue;
      const emptied = await this.saveValues(sql, spuId, baseSaleAttrId, []);
      if (emptied instanceof Rejection) return emptied;
      await this.attributes.delete(sql, id);
    }
    return undefined;
  }

  private saveValues(
    sql: Sql,
    spuId: number,
    baseId: number,
    values: NonNullable<SaleAttrInput['spuSaleAttrValueList']>,
  ): Promise<ValueListChanges | Rejection> {
    return this.valueLists.save(
      sql,
      {
        table: 'spu_sale_attr_value',
        nameColumn: 'sale_attr_value_name',
        owner: { spu_id: spuId, base_sale_attr_id: baseId },
      },
      values.map(({ id, saleAttrValueName }) => ({ id, name: saleAttrValueName })),
      FIELD,
    );
  }

  private async resolveBase(
    sql: Sql,
    { baseSaleAttrId, saleAttrName }: SaleAttrInput,
  ): Promise<NamedRow | Rejection> {
    if (baseSaleAttrId !== undefined) {
      const base = await this.attributes.findBase(sql, baseSaleAttrId);
      return base ?? new Rejection(problem('goods.noSuchSaleAttribute', { id: baseSaleAttrId }, FIELD));
    }
    if (saleAttrName === undefined) return new Rejection(problem('goods.unnamedSaleAttribute', {}, FIELD));
    return this.attributes.findOrCreateBase(sql, saleAttrName);
  }
}
