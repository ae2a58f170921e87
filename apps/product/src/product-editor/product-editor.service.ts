import {
  mergeProduct,
  Rejection,
  type Product,
  type ProductSave,
  type Saved,
  type StoredProduct,
} from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { IdempotentRequests } from '@huojia/platform/idempotency';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { noSuchSpu } from '../catalogue/spus/spus.service';
import type { ChangeSet } from '../changes/change-set';
import { CatalogueWriter } from '../changes/publishing/catalogue-writer';
import { WriteLockRepository } from '../database/write-lock.repository';
import { ProductReader, type LoadedProduct } from './reading/product-reader';
import { describeConflict } from './saving/describe-conflict';
import { planSave } from './saving/plan-save';
import { ProductSaver } from './saving/product-saver';
import { ProductValidator } from './saving/product-validator';
import { ProductsRepository } from './saving/products.repository';

/** A longer list would not be read, and the next save reports the rest. */
const MAX_PROBLEMS = 20;

@Injectable()
export class ProductEditorService {
  constructor(
    private readonly database: Database,
    private readonly catalogue: CatalogueWriter,
    private readonly requests: IdempotentRequests,
    private readonly writeLock: WriteLockRepository,
    private readonly products: ProductsRepository,
    private readonly reader: ProductReader,
    private readonly validator: ProductValidator,
    private readonly saver: ProductSaver,
  ) {}

  async find(id: number): Promise<StoredProduct | Rejection> {
    const loaded = await this.database.snapshot((sql) => this.reader.read(sql, id));
    if (!loaded) return noSuchSpu('id', id);
    const scheduledPrices = loaded.rows.skus.flatMap(({ id: skuId, scheduledPrice }) =>
      scheduledPrice ? { skuId, ...scheduledPrice } : [],
    );
    const { product, rows } = loaded;
    const countOthers = (field: 'category3Id' | 'tmId'): number =>
      rows.skus.filter((sku) => sku[field] !== product[field]).length;
    return {
      id,
      product,
      scheduledPrices,
      inOtherCategories: countOthers('category3Id'),
      ofOtherBrands: countOthers('tmId'),
    };
  }

  /** Saves what differs from the original, so that a colleague's or an order's change to anything else survives. */
  save({ id, original, product, retyped }: ProductSave): Promise<Saved | Rejection> {
    return this.catalogue.write('edit', (sql, changes) =>
      this.requests.once(sql, async () => {
        await this.writeLock.acquire(sql);
        if (id === undefined) return this.write(sql, changes, product, product);
        if (!original) return new Rejection(problem('input.required', {}, 'original'));

        await this.products.lock(sql, id);
        const current = await this.reader.read(sql, id);
        if (!current) return noSuchSpu('id', id);
        const { merged, conflicts } = mergeProduct(original, product, current.product, retyped);
        if (conflicts.length > 0)
          return new Rejection(
            conflicts.slice(0, MAX_PROBLEMS).map((conflict) => describeConflict(conflict, current.product)),
          );
        return this.write(sql, changes, product, merged, current);
      }),
    );
  }

  private async write(
    sql: Sql,
    changes: ChangeSet,
    sent: Product,
    merged: Product,
    current?: LoadedProduct,
  ): Promise<Saved | Rejection> {
    const plan = planSave(sent, merged, current);
    const problems = await this.validator.findProblems(sql, plan);
    return problems.length > 0
      ? new Rejection(problems.slice(0, MAX_PROBLEMS))
      : this.saver.save(sql, changes, plan);
  }
}
