import { Rejection, type SpuFields } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BrandsRepository } from '../brands/brands.repository';
import { noSuchBrand } from '../brands/brands.service';
import { CategoriesRepository } from '../categories/categories.repository';

/** Checks that the brand and the category which are sent with an SPU or a SKU exist. */
@Injectable()
export class BrandAndCategoryValidator {
  constructor(
    private readonly brands: BrandsRepository,
    private readonly categories: CategoriesRepository,
  ) {}

  async check(
    sql: Sql,
    { tmId, category3Id }: Pick<SpuFields, 'tmId' | 'category3Id'>,
  ): Promise<Rejection | undefined> {
    if (tmId != null && !(await this.brands.findById(tmId, sql))) return noSuchBrand('tmId', tmId);
    if (category3Id !== undefined && !(await this.categories.find(sql, 3, category3Id)))
      return new Rejection(problem('goods.noSuchCategory', { id: category3Id }, 'category3Id'));
    return undefined;
  }
}
