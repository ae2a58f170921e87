import { problem, type Problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { HeldUnitsService } from '../../catalogue/allotments/held-units.service';
import { BrandAndCategoryValidator } from '../../catalogue/spus/brand-and-category-validator';
import { idsOf } from '../../database/row';
import { checkPlan } from './check-plan';
import type { SavePlan } from './plan-save';
import { ProductsRepository } from './products.repository';

/** Checks a product against the rest of the catalogue. The caller must hold the write lock and the product's locks. */
@Injectable()
export class ProductValidator {
  constructor(
    private readonly products: ProductsRepository,
    private readonly brandAndCategory: BrandAndCategoryValidator,
    private readonly heldUnits: HeldUnitsService,
  ) {}

  async findProblems(sql: Sql, plan: SavePlan): Promise<Problem[]> {
    const unknown = (await this.brandAndCategory.check(sql, plan.product))?.problems ?? [];
    return [
      ...unknown.map((each) => ({ ...each, field: `product.${each.field ?? ''}` })),
      ...(await this.checkProductCode(sql, plan)),
      ...checkPlan(plan),
      ...(await this.checkSkuCodes(sql, plan)),
      ...(await this.checkDeletions(sql, plan)),
    ];
  }

  private async checkProductCode(sql: Sql, { product: { spuCode }, current }: SavePlan): Promise<Problem[]> {
    if (spuCode === '' || spuCode === current?.product.spuCode) return [];
    const spuName = await this.products.findNameByCode(sql, spuCode);
    return spuName === undefined
      ? []
      : [problem('goods.productCodeTaken', { spuCode, spuName }, 'product.spuCode')];
  }

  /** Only new codes are checked, because an import accepts a code that several SKUs share. */
  private async checkSkuCodes(sql: Sql, { variants, current }: SavePlan): Promise<Problem[]> {
    const coded = variants.filter(({ after }) => after.skuCode !== '');
    const recoded = coded.filter(({ after, stored }) => after.skuCode !== stored?.variant.skuCode);
    const holders = await this.products.findSkusByCodes(
      sql,
      recoded.map(({ after }) => after.skuCode),
    );
    const others = new Map(
      holders.filter(({ spuId }) => spuId !== current?.rows.spu.id).map((sku) => [sku.skuCode, sku]),
    );
    return recoded.flatMap(({ after, path }) => {
      const { skuCode } = after;
      const field = `${path}.skuCode`;
      const other = others.get(skuCode);
      if (other)
        return problem('goods.codeTaken', { skuId: other.id, skuName: other.skuName, skuCode }, field);
      const isRepeated = coded.some((each) => each.after !== after && each.after.skuCode === skuCode);
      return isRepeated ? problem('goods.repeatedName', { name: skuCode }, field) : [];
    });
  }

  private async checkDeletions(sql: Sql, { deleted }: SavePlan): Promise<Problem[]> {
    const sales = await this.heldUnits.findSaleIds(sql, idsOf(deleted));
    return deleted.flatMap(({ id: skuId, skuName }) => {
      const saleIds = sales.get(skuId);
      return saleIds ? problem('goods.inFlashSale', { skuId, skuName, saleIds }) : [];
    });
  }
}
