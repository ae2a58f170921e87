import { ExportStamp, type ImportRow, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { compact, groupBy, partition, uniq } from 'es-toolkit';
import type { Renames } from '../../../catalogue/renames/renames';
import { idsOf, type ReadMode } from '../../../database/row';
import { ExportedGoodsRepository } from '../../goods/exported-goods.repository';
import { GoodsRepository } from '../../goods/goods.repository';
import type { ValidatedBatch } from '../planning/validate-rows';
import { AppliedEditsRepository } from './applied-edits.repository';
import { RowClassifier, type ClassifiedRows, type StampedGoods } from './row-classifier';

/** Reads what the `exportStamp` cells of a batch refer to, so that only the cells edited since the export are applied. */
@Injectable()
export class StampedRowsService {
  constructor(
    private readonly appliedEdits: AppliedEditsRepository,
    private readonly goods: GoodsRepository,
    private readonly exported: ExportedGoodsRepository,
  ) {}

  /** Reduces each row of this shop's exports to its edits, and gives every row the current names of renamed things. */
  async classify(sql: Sql, batch: ValidatedBatch, renames: Renames, mode: ReadMode): Promise<ClassifiedRows> {
    const stamps = new Map<ImportRow, ExportStamp>();
    for (const row of batch.rows) {
      const stamp = row.exportStamp && ExportStamp.read(row.exportStamp);
      if (stamp) stamps.set(row, stamp);
    }
    const earlierEditsOf = await this.appliedEdits.findEarlier(
      sql,
      batch.overwrite ? [] : [...stamps.keys()],
      batch.source,
    );
    for (const [row, stamp] of stamps)
      if (!row.isCopy) stamps.set(row, stamp.withCells(earlierEditsOf(row).thisFile));
    const goods = stamps.size > 0 && !batch.overwrite ? await this.readGoods(sql, stamps, mode) : undefined;
    const classifier = new RowClassifier(batch, renames, goods, earlierEditsOf);
    for (const row of batch.rows) classifier.add(row, stamps.get(row));
    return classifier.result;
  }

  private async readGoods(
    sql: Sql,
    stamps: ReadonlyMap<ImportRow, ExportStamp>,
    mode: ReadMode,
  ): Promise<StampedGoods> {
    const shop = await this.goods.findShopId(sql);
    const ofThisShop = [...stamps].filter(([, { subject }]) => subject.shop === shop);
    const [productSubjects, skuSubjects] = partition(
      ofThisShop.map(([, { subject }]) => subject),
      ({ isProduct }) => isProduct,
    );
    const withCodes = await this.goods.findSkusByCode(sql, uniq(compact(ofThisShop.map(([row]) => row.sku))));
    // The keys have a prefix, because a code may be "constructor".
    const byCode = groupBy(withCodes, ({ code }) => `:${code}`);
    const skuIdsWithCode = (code: string): SkuId[] => idsOf(byCode[`:${code}`] ?? []);
    const onlySkuWithCodeOf = ({ sku = '' }: ImportRow): SkuId | undefined => {
      const ids = skuIdsWithCode(sku);
      return ids.length === 1 ? ids[0] : undefined;
    };

    const skuIds = uniq([
      ...idsOf(skuSubjects),
      ...compact(ofThisShop.map(([row]) => onlySkuWithCodeOf(row))),
    ]);
    const spuIds = uniq(idsOf(productSubjects));
    if (mode === 'lock') await this.goods.lock(sql, skuIds, spuIds);
    const skus = new Map((await this.exported.findSkus(sql, skuIds)).map((sku) => [sku.id, sku]));
    const products = new Map(
      (await this.exported.findProducts(sql, spuIds)).map((product) => [product.id, product]),
    );
    const lowestSkuId = await this.goods.findLowestSkuId(sql);

    return {
      skuIdsWithCode,
      findTarget(stamp, row) {
        const { subject } = stamp;
        if (subject.shop !== shop) return 'foreign';
        const current = (subject.isProduct ? products : skus).get(subject.id);
        if (current) return stamp.had('createTime', String(current.createTime)) ? current : 'foreign';
        // A shop that has lost every SKU of the export counts as an empty shop, which the file may fill again.
        if (lowestSkuId === undefined || lowestSkuId > subject.lastSkuId) return 'foreign';
        // A SKU that was deleted and created again under the same code is still the one that is meant.
        const recreated = stamp.had('sku', row.sku ?? '') ? skus.get(onlySkuWithCodeOf(row) ?? 0) : undefined;
        return recreated ?? 'deleted';
      },
    };
  }
}
