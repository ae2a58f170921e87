import { Rejection, type PictureInput, type Product, type Saved, type SpuPicture } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { SaleAttributesRepository } from '../../catalogue/spus/sale-attributes.repository';
import { SaleAttributesService } from '../../catalogue/spus/sale-attributes.service';
import { SpuPicturesRepository } from '../../catalogue/spus/spu-pictures.repository';
import { SpusRepository } from '../../catalogue/spus/spus.repository';
import type { ChangeSet } from '../../changes/change-set';
import { idsOf, mustExist } from '../../database/row';
import { RowsRepository } from '../../database/rows.repository';
import type { SavePlan } from './plan-save';
import { ProductsRepository } from './products.repository';
import { VariantsSaver, type SavedVariant } from './variants-saver';

const withStoredNames = (urls: readonly string[], stored: readonly SpuPicture[] = []): PictureInput[] =>
  urls.map((imgUrl) => ({
    imgUrl,
    imgName: stored.find((picture) => picture.imgUrl === imgUrl)?.imgName ?? undefined,
  }));

/** Writes a validated product. It touches only what has changed, so that the next import sees no edit that nobody made. */
@Injectable()
export class ProductSaver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly products: ProductsRepository,
    private readonly spus: SpusRepository,
    private readonly pictures: SpuPicturesRepository,
    private readonly saleAttributes: SaleAttributesService,
    private readonly saleValues: SaleAttributesRepository,
    private readonly variants: VariantsSaver,
  ) {}

  async save(sql: Sql, changes: ChangeSet, plan: SavePlan): Promise<Saved | Rejection> {
    const id = await this.saveSpu(sql, plan);
    const variants = await this.variants.save(sql, changes, id, plan);
    changes.add('spu', id);
    return (await this.saveOptions(sql, id, plan, variants)) ?? { id };
  }

  private async saveSpu(sql: Sql, { product, current }: SavePlan): Promise<number> {
    const ifChanged = <Field extends keyof Product>(field: Field): Product[Field] | undefined =>
      isEqual(product[field], current?.product[field]) ? undefined : product[field];
    const textIfChanged = (field: 'description' | 'spuCode'): string | null | undefined =>
      ifChanged(field) === '' ? null : ifChanged(field);
    const fields = {
      spuName: ifChanged('name'),
      spuCode: textIfChanged('spuCode'),
      description: textIfChanged('description'),
      category3Id: ifChanged('category3Id'),
      tmId: ifChanged('tmId'),
    };
    const id = current?.rows.spu.id ?? (await this.spus.create(sql, fields));
    if (current) await this.spus.update(sql, id, fields);
    if (ifChanged('pictures'))
      await this.pictures.replace(
        sql,
        'spu_image',
        id,
        withStoredNames(product.pictures, current?.rows.images),
      );
    if (ifChanged('posters'))
      await this.pictures.replace(
        sql,
        'spu_poster',
        id,
        withStoredNames(product.posters, current?.rows.posters),
      );
    return id;
  }

  private async saveOptions(
    sql: Sql,
    spuId: number,
    { product: { options }, current }: SavePlan,
    variants: readonly SavedVariant[],
  ): Promise<Rejection | undefined> {
    const changesOptions = !isEqual(options, current?.product.options);
    const relinked = variants.filter(
      ({ after, stored }) => changesOptions || !isEqual(after.values, stored?.variant.values),
    );
    // The links go first, because a value that a SKU uses cannot be removed.
    await this.rows.deleteWhereIn(sql, 'sku_sale_attr_value', 'sku_id', idsOf(relinked));
    if (changesOptions) {
      const rejection = await this.saleAttributes.replace(
        sql,
        spuId,
        options.map(({ id, name, values }) => ({
          baseSaleAttrId: id,
          saleAttrName: name,
          spuSaleAttrValueList: values.map((value) => ({ id: value.id, saleAttrValueName: value.name })),
        })),
      );
      if (rejection) return rejection;
    }

    const stored = await this.saleValues.findWithValues(spuId, undefined, sql);
    const idsByName: Map<string, number>[] = [];
    for (const { name, values } of options) {
      const { spuSaleAttrValueList } = mustExist(stored.find(({ saleAttrName }) => saleAttrName === name));
      const ids = new Map(spuSaleAttrValueList.map(({ id, saleAttrValueName }) => [saleAttrValueName, id]));
      const ordered = values.map((value) => mustExist(ids.get(value.name)));
      if (!isEqual(ordered, idsOf(spuSaleAttrValueList))) await this.saleValues.saveValueOrder(sql, ordered);
      idsByName.push(ids);
    }
    await this.products.insertChildRows(
      sql,
      'sku_sale_attr_value',
      relinked.flatMap(({ id, after }) =>
        after.values.map((name, index) => ({
          sku_id: id,
          spu_id: spuId,
          sale_attr_value_id: mustExist(idsByName[index]?.get(name)),
        })),
      ),
    );
    return undefined;
  }
}
