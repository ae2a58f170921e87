import { MAX_BATCH_SKUS, Rejection, type CategoryMerge, type Merge } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import type { ChangeSet } from '../../changes/change-set';
import { CatalogueWriter } from '../../changes/publishing/catalogue-writer';
import { WriteLockRepository } from '../../database/write-lock.repository';
import { BrandsRepository } from '../brands/brands.repository';
import { noSuchBrand } from '../brands/brands.service';
import { CategoriesRepository } from '../categories/categories.repository';
import { noSuchCategory } from '../categories/categories.service';
import { FormerNamesRepository } from '../renames/former-names.repository';
import { MergedIdsRepository } from '../renames/merged-ids.repository';
import { UsageService } from '../usage/usage.service';
import { AttributeMerger } from './attribute-merger';
import { MergeRepository } from './merge.repository';

const SAME_IDS = new Rejection(problem('merge.intoItself', {}, 'intoId'));

/**
 * Merges one brand or category into another. It moves SKUs and SPUs in batches, one transaction each, so that other
 * writes wait only briefly. A merge is therefore not atomic: if it is interrupted, repeat the request to finish it.
 */
@Injectable()
export class MergeService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly merges: MergeRepository,
    private readonly attributeMerger: AttributeMerger,
    private readonly brands: BrandsRepository,
    private readonly categories: CategoriesRepository,
    private readonly formerNames: FormerNamesRepository,
    private readonly mergedIds: MergedIdsRepository,
    private readonly usage: UsageService,
    private readonly writeLock: WriteLockRepository,
  ) {}

  async mergeBrands(merge: Merge): Promise<Rejection | null> {
    const { fromId, intoId } = merge;
    if (fromId === intoId) return SAME_IDS;
    const [from, into] = await Promise.all([this.brands.findById(fromId), this.brands.findById(intoId)]);
    if (!from) return noSuchBrand('fromId', fromId);
    if (!into) return noSuchBrand('intoId', intoId);
    await this.moveGoods('tm_id', merge);
    return this.writeLocked(async (sql, changes) => {
      if (from.logoUrl && !into.logoUrl) {
        await this.brands.setLogo(sql, intoId, from.logoUrl);
        changes.add('brand', intoId);
      }
      await this.formerNames.recordBrandName(sql, fromId, from.tmName, intoId);
      await this.mergedIds.record(sql, 'base_trademark', fromId, intoId);
      changes.replacements.push({ field: 'tmId', from: fromId, into: intoId });
      return this.usage.deleteIfUnused(sql, 'base_trademark', fromId, 'brand');
    });
  }

  async mergeCategories({ level, ...merge }: CategoryMerge): Promise<Rejection | null> {
    const { fromId, intoId } = merge;
    if (fromId === intoId) return SAME_IDS;
    const missing = await this.writeLocked(async (sql) => {
      for (const field of ['fromId', 'intoId'] as const)
        if (!(await this.categories.find(sql, level, merge[field])))
          return noSuchCategory(field, level, merge[field]);
      return undefined;
    });
    if (missing) return missing;

    if (level === 3) {
      await this.moveGoods('category3_id', merge);
    } else {
      const rejection = await this.moveSubcategories(level === 1 ? 2 : 3, merge);
      if (rejection) return rejection;
    }
    return this.writeLocked(async (sql, changes) => {
      await this.attributeMerger.moveAttributes(sql, changes, level, merge);
      await this.mergedIds.record(sql, `base_category${level}`, fromId, intoId);
      changes.replacements.push({ field: `category${level}Id`, from: fromId, into: intoId });
      await this.formerNames.recordCategoryPaths(sql, level, fromId, intoId);
      return this.usage.deleteIfUnused(sql, `base_category${level}`, fromId, 'category');
    });
  }

  /** Moves subcategories to the new parent. If it already has one of the same name, the two are merged. */
  private async moveSubcategories(level: 2 | 3, parents: Merge): Promise<Rejection | null> {
    const children = await this.writeLocked(async (sql, changes) => {
      const matches = await this.merges.matchSubcategories(sql, level, parents);
      for (const { id } of matches.filter(({ sameNameId }) => sameNameId === null)) {
        await this.formerNames.recordCategoryPaths(sql, level, id);
        await this.merges.moveCategory(sql, level, id, parents.intoId);
        changes.add(`category${level}`, id);
      }
      return matches;
    });
    for (const { id, sameNameId } of children) {
      if (sameNameId === null) continue;
      const rejection = await this.mergeCategories({ level, fromId: id, intoId: sameNameId });
      if (rejection) return rejection;
    }
    return null;
  }

  private async moveGoods(column: 'tm_id' | 'category3_id', merge: Merge): Promise<void> {
    for (const table of ['sku_info', 'spu_info'] as const) {
      let movedCount: number;
      do {
        movedCount = await this.writeLocked(async (sql, changes) => {
          const ids = await this.merges.moveGoodsBatch(sql, table, column, merge);
          if (table === 'sku_info') changes.addMany('sku', ids);
          return ids.length;
        });
      } while (movedCount === MAX_BATCH_SKUS);
    }
  }

  private writeLocked<T>(work: (sql: Sql, changes: ChangeSet) => Promise<T>): Promise<T> {
    return this.catalogue.write('bulk', async (sql, changes) => {
      await this.writeLock.acquire(sql);
      return work(sql, changes);
    });
  }
}
