import { fromCents, type SkuRevision } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { pick, uniq } from 'es-toolkit';
import { HistoryRepository } from '../../../catalogue/history/history.repository';
import { ImportedOffersRepository } from '../../../catalogue/prices/imported-offers.repository';
import { COUNTER_COLUMNS, toCounterColumns } from '../../../catalogue/skus/counter-columns';
import { SkuDetailsRepository } from '../../../catalogue/skus/sku-details.repository';
import { SkusRepository } from '../../../catalogue/skus/skus.repository';
import { toTagsColumn } from '../../../catalogue/skus/tags-column';
import type { ChangeSet } from '../../../changes/change-set';
import { idsOf, type Columns } from '../../../database/row';
import { RowsRepository } from '../../../database/rows.repository';
import { VariantsService } from '../../variants/variants.service';
import type { PlannedSku, PlannedUpdate, SkuPlan } from '../planning/plan-skus';
import type { SkuState } from '../planning/sku-state';
import { NameResolver, type ResolvedNames } from './name-resolver';
import { SharedFieldsSaver } from './shared-fields-saver';
import { SkuDetailsSaver, type WrittenSku } from './sku-details-saver';
import { SpuSaver } from './spu-saver';

/** The column of `sku_info` that each field of a row is saved in. */
const COLUMN_OF_FIELD: Partial<Record<keyof SkuState, string>> = {
  sku: 'sku_code',
  barcode: 'barcode',
  variantId: 'variant_id',
  product: 'spu_id',
  title: 'sku_name',
  brand: 'tm_id',
  category: 'category3_id',
  price: 'price',
  listPrice: 'list_price',
  tags: 'tags',
  stock: 'stock',
  image: 'sku_default_img',
  descriptionHash: 'sku_desc',
  onSale: 'is_sale',
  awaitsPrice: 'awaits_price',
  weight: 'weight',
  ...COUNTER_COLUMNS,
};

/** The fields from which a product's sale attributes are derived. */
const VARIANT_FIELDS: readonly (keyof SkuState)[] = ['product', 'attrs', 'options', 'title', 'barcode'];

const changesProduct = ({ fields }: PlannedUpdate): boolean => fields.includes('product');

/**
 * Saves the SKUs that a batch creates and updates. The number of statements does not grow with the batch, except for
 * SPU pictures, brand logos and dated offers, which are saved for each SPU, brand or period.
 */
@Injectable()
export class SkuPlanSaver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly skus: SkusRepository,
    private readonly details: SkuDetailsRepository,
    private readonly history: HistoryRepository,
    private readonly offers: ImportedOffersRepository,
    private readonly resolver: NameResolver,
    private readonly spuSaver: SpuSaver,
    private readonly detailsSaver: SkuDetailsSaver,
    private readonly sharedFieldsSaver: SharedFieldsSaver,
    private readonly variants: VariantsService,
  ) {}

  /** Returns the revision of every SKU that the batch matched or created. */
  async save(sql: Sql, changes: ChangeSet, plan: SkuPlan): Promise<SkuRevision[]> {
    const { creations, updates } = plan;
    const names = await this.resolver.resolveBrandsAndCategories(sql, [
      ...creations.map(({ after }) => after),
      ...updates.flatMap(({ before, after }) => [before, after]),
    ]);
    const moved = updates.filter(changesProduct);
    const spuIdOf = await this.spuSaver.createMissing(sql, [...creations, ...moved], plan.spuIds, names);
    await this.details.detachFromSpu(
      sql,
      moved.map(({ before }) => before.id),
    );

    const updated = updates.map((update) => ({
      ...update,
      id: update.before.id,
      spuId: changesProduct(update) ? spuIdOf(update) : update.before.spuId,
    }));
    await this.rows.updateMany(
      sql,
      'sku_info',
      updated.map((sku) => ({
        id: sku.id,
        columns: pick(
          toColumns(sku, sku.spuId, names),
          sku.fields.flatMap((field) => COLUMN_OF_FIELD[field] ?? []),
        ),
      })),
    );
    const inserted = await this.rows.insertMany(sql, 'sku_info', creations, (sku) =>
      toColumns(sku, spuIdOf(sku), names),
    );
    const created = inserted.map(([sku, id]): WrittenSku => ({ ...sku, id, spuId: spuIdOf(sku) }));

    const written = [...created, ...updated];
    await this.detailsSaver.saveAttributes(sql, written, names);
    await this.detailsSaver.savePictures(sql, written);
    const withNewOffers = [
      ...created.filter(({ after }) => after.offer),
      ...updated.filter(({ fields }) => fields.includes('offer')),
    ];
    await this.offers.replace(
      sql,
      withNewOffers.map(({ id, after }) => ({ id, offer: after.offer })),
    );
    await this.spuSaver.copyFromFirstSkus(sql, updates, names);
    await this.sharedFieldsSaver.save(sql, changes, written, names);
    await this.history.record(sql, updated);
    changes.addMany('sku', idsOf(written));

    const formerSpuIds = uniq(moved.map(({ before }) => before.spuId));
    // A new SKU with neither a product nor options has no siblings and no sale attributes.
    const changedVariants = [
      ...created.filter(({ after }) => after.product !== null || after.options.length > 0),
      ...updated.filter(({ fields }) => fields.some((field) => VARIANT_FIELDS.includes(field))),
    ];
    const rederivedIds = await this.variants.updateSaleAttributes(
      sql,
      uniq([...changedVariants.map(({ spuId }) => spuId), ...formerSpuIds]),
      new Map(
        changedVariants.map(({ id, after, row }) => [
          id,
          { attrs: after.attrs, options: row.options, optionNames: (row.columns ?? plan).optionNames },
        ]),
      ),
    );
    await this.spuSaver.deleteEmptied(sql, formerSpuIds);

    const siblingIds = rederivedIds.filter((id) => !changes.has('sku', id));
    await this.skus.touch(sql, siblingIds);
    changes.addMany('sku', siblingIds);
    changes.addMany(
      'spu',
      [...changedVariants, ...updated].map(({ spuId }) => spuId),
    );
    changes.addMany('spu', formerSpuIds);
    return this.skus.findRevisions(sql, [...idsOf(written), ...plan.unchanged]);
  }
}

function toColumns({ after, row }: PlannedSku, spuId: number, names: ResolvedNames): Columns {
  return {
    spu_id: spuId,
    sku_code: after.sku,
    barcode: after.barcode,
    variant_id: after.variantId,
    sku_name: after.title,
    tm_id: names.brandId(after.brand),
    category3_id: names.categoryIds(after.category)[2],
    price: fromCents(after.price),
    list_price: after.listPrice && fromCents(after.listPrice),
    tags: toTagsColumn(after.tags),
    stock: after.stock,
    sku_default_img: after.image,
    sku_desc: row.description ?? null,
    weight: after.weight,
    is_sale: after.onSale,
    awaits_price: after.awaitsPrice,
    ...toCounterColumns(after),
  };
}
