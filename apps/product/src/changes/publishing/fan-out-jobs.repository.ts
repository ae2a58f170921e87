import { MAX_BATCH_SKUS, type ChangedGoods, type SkuId } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { chunk, zip } from 'es-toolkit';
import { Raw, type FindOptionsWhere } from 'typeorm';
import { idsOf } from '../../database/row';
import { PARENT_KINDS, type ChangeSet, type ParentKind } from '../change-set';
import { FanOutJobEntity } from './fan-out-job.entity';

type Scope = FanOutJobEntity['scope'];
type ParentScope = Exclude<Scope, 'goods'>;

const JOBS_PER_INSERT = 100;

export const IS_DUE: FindOptionsWhere<FanOutJobEntity> = {
  createTime: Raw((column) => `${column} <= NOW(6) - INTERVAL delay SECOND`),
};

/**
 * Maps each kind of parent to the scope of its jobs. Only brands, third-level categories and attribute values have an
 * index that lists their SKUs in order, so other parents get one job for each such child.
 */
const PARENT_SCOPES: Record<ParentKind, { scope: ParentScope; childrenQuery?: string }> = {
  brand: { scope: 'brand' },
  category3: { scope: 'category3' },
  category2: { scope: 'category3', childrenQuery: 'SELECT id FROM base_category3 WHERE category2_id IN (?)' },
  category1: {
    scope: 'category3',
    childrenQuery: 'SELECT id FROM base_category_view WHERE category1_id IN (?)',
  },
  value: { scope: 'value' },
  attribute: { scope: 'value', childrenQuery: 'SELECT id FROM base_attr_value WHERE attr_id IN (?)' },
  // Most SKUs have a picture of their own, so most SPUs need no job.
  gallery: {
    scope: 'gallery',
    childrenQuery:
      'SELECT DISTINCT spu_id AS id FROM sku_info WHERE spu_id IN (?) AND sku_default_img IS NULL',
  },
};

const SKU_QUERIES: Record<ParentScope, string> = {
  brand: 'SELECT k.id, k.id AS skuId FROM sku_info k WHERE k.tm_id = ?',
  category3: 'SELECT k.id, k.id AS skuId FROM sku_info k WHERE k.category3_id = ?',
  gallery: 'SELECT k.id, k.id AS skuId FROM sku_info k WHERE k.spu_id = ? AND k.sku_default_img IS NULL',
  // It joins the value's own row, because the index of `sku_attr_value` starts with the attribute.
  value: `SELECT k.id, k.sku_id AS skuId FROM base_attr_value v
    JOIN sku_attr_value k ON k.attr_id = v.attr_id AND k.value_id = v.id WHERE v.id = ?`,
};

/** Stores fan-out jobs, and pages through the SKUs that each one affects. */
@Injectable()
export class FanOutJobsRepository {
  /** Adds a job for each page of the changed SKUs and SPUs. Returns the number of jobs. */
  addForGoods(sql: Sql, changes: ChangeSet, delaySeconds: number): Promise<number> {
    const pages = zip(chunk(changes.ids('sku'), MAX_BATCH_SKUS), chunk(changes.ids('spu'), MAX_BATCH_SKUS));
    const subjects = pages.map(([skuIds, spuIds]: (number[] | undefined)[]): ChangedGoods => ({
      skuIds: skuIds ?? [],
      spuIds: spuIds ?? [],
    }));
    return this.add(sql, 'goods', subjects, delaySeconds);
  }

  /** Adds jobs for the changed brands, categories, attributes and values. Returns the number of jobs. */
  async addForParents(sql: Sql, changes: ChangeSet, delaySeconds: number): Promise<number> {
    let count = 0;
    for (const kind of PARENT_KINDS) {
      const { scope, childrenQuery } = PARENT_SCOPES[kind];
      const ids = changes.ids(kind);
      const subjects = childrenQuery ? idsOf(await sql.rowsIn<{ id: number }>(childrenQuery, ids)) : ids;
      count += await this.add(sql, scope, subjects, delaySeconds);
    }
    return count;
  }

  /** Returns the job's next goods. `afterId` is the cursor of the page after them, and is absent on the last page. */
  async findNextPage(
    sql: Sql,
    { scope, subject, afterId }: FanOutJobEntity,
  ): Promise<ChangedGoods & { afterId?: number }> {
    if (scope === 'goods') return JSON.parse(subject) as ChangedGoods;
    const rows = await sql.rows<{ id: number; skuId: SkuId }>(
      `${SKU_QUERIES[scope]} AND k.id > ? ORDER BY k.id LIMIT ?`,
      [Number(subject), afterId, MAX_BATCH_SKUS],
    );
    return { skuIds: rows.map(({ skuId }) => skuId), spuIds: [], afterId: rows[MAX_BATCH_SKUS - 1]?.id };
  }

  async saveCursor(sql: Sql, id: number, afterId: number): Promise<void> {
    await sql.repository(FanOutJobEntity).update({ id }, { afterId });
  }

  async findNewestDueIds(sql: Sql, limit: number): Promise<number[]> {
    const jobs = sql.repository(FanOutJobEntity);
    return idsOf(
      await jobs.find({ select: { id: true }, where: IS_DUE, order: { id: 'DESC' }, take: limit }),
    );
  }

  private async add(sql: Sql, scope: Scope, subjects: readonly unknown[], delay: number): Promise<number> {
    const jobs = subjects.map((subject) => ({ scope, subject: JSON.stringify(subject), delay }));
    for (const batch of chunk(jobs, JOBS_PER_INSERT)) await sql.insert(FanOutJobEntity, batch);
    return jobs.length;
  }
}
