import { UNCATEGORISED, type ImportAttribute, type SaleAttrInput } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit';
import { SaleAttributesService } from '../../../catalogue/spus/sale-attributes.service';
import type { ChangeSet } from '../../../changes/change-set';
import { withoutUndefined, type Columns } from '../../../database/row';
import { RowsRepository } from '../../../database/rows.repository';
import type { ProductChange } from '../planning/plan-products';
import { NameResolver } from './name-resolver';
import { SharedFieldsSaver } from './shared-fields-saver';

/** Creates and updates the products that a file describes without a SKU. */
@Injectable()
export class ProductPlanSaver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly resolver: NameResolver,
    private readonly sharedFieldsSaver: SharedFieldsSaver,
    private readonly saleAttributes: SaleAttributesService,
  ) {}

  async save(sql: Sql, changes: ChangeSet, planned: readonly ProductChange[]): Promise<void> {
    const products = planned.map((change) => ({
      ...change,
      brand: change.fields.brand === undefined ? (change.before?.brand ?? null) : change.fields.brand,
      category: change.fields.category ?? change.before?.category ?? UNCATEGORISED,
    }));
    const names = await this.resolver.resolveBrandsAndCategories(sql, products);
    const toColumns = ({ brand, category, fields, before }: (typeof products)[number]): Columns => ({
      tm_id: names.brandId(brand),
      category3_id: names.categoryIds(category)[2],
      spu_name: fields.spuName,
      description: fields.spuDescription ?? (before ? undefined : null),
    });
    const updated = products.flatMap((product) =>
      product.before ? [[product, product.before.id] as const] : [],
    );
    await this.rows.updateMany(
      sql,
      'spu_info',
      updated.map(([product, id]) => ({ id, columns: withoutUndefined(toColumns(product)) })),
    );
    const created = await this.rows.insertMany(
      sql,
      'spu_info',
      products.filter(({ before }) => !before),
      (product) => ({ spu_code: product.code, ...toColumns(product) }),
    );

    for (const [{ fields, brand }, id] of [...updated, ...created]) {
      if (fields.spuImages)
        await this.sharedFieldsSaver.savePictures(sql, changes, 'spuImages', id, fields.spuImages);
      if (fields.posters)
        await this.sharedFieldsSaver.savePictures(sql, changes, 'posters', id, fields.posters);
      if (fields.brandLogo && brand)
        await this.sharedFieldsSaver.saveLogo(sql, changes, names.brandId(brand) ?? 0, fields.brandLogo);
      const rejection =
        fields.spuOptions &&
        (await this.saleAttributes.replace(sql, id, toSaleAttributes(fields.spuOptions)));
      // It cannot be rejected: the names and values are distinct, and the product is locked and has no SKU to use them.
      if (rejection) throw new Error(rejection.message);
      changes.add('spu', id);
    }
  }
}

function toSaleAttributes(values: readonly ImportAttribute[]): SaleAttrInput[] {
  return uniq(values.map(({ name }) => name)).map((saleAttrName) => ({
    saleAttrName,
    spuSaleAttrValueList: uniq(values.flatMap(({ name, value }) => (name === saleAttrName ? value : []))).map(
      (saleAttrValueName) => ({ saleAttrValueName }),
    ),
  }));
}
