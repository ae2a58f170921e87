import {
  MAX_BATCH_SKUS,
  Rejection,
  type CategoryLevel,
  type CategoryMerge,
  type Merge,
} from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { BrandsRepository } from '../brands/brands.repository';
import { noSuchBrand } from '../brands/brands.service';
import { noSuchCategory, readCategory } from '../categories/categories.service';
import { CatalogueWriter, lockKeys, type Changed } from '../outbox/catalogue-writer';
import { deleteUnused } from '../storage/in-use';
import { rememberBrandName, rememberPaths } from './former-names';
import { mergeAttributes } from './merge-attributes';
import { rememberId } from './merged-ids';

const SAME = new Rejection('intoId: must be another than fromId');

/** Goods move a batch at a time, so no save waits long. A merge that is cut short is finished by asking again. */
@Injectable()
export class MergeService {
  constructor(
    private readonly catalogue: CatalogueWriter,
    private readonly brands: BrandsRepository,
  ) {}

  async mergeBrands(merge: Merge): Promise<Rejection | null> {
    const { fromId, intoId } = merge;
    if (fromId === intoId) return SAME;
    const [from, into] = await Promise.all([this.brands.byId(fromId), this.brands.byId(intoId)]);
    if (!from || !into) return from ? noSuchBrand('intoId', intoId) : noSuchBrand('fromId', fromId);
    await this.moveGoods('tm_id', merge);
    return this.step(async (sql, changed) => {
      if (from.logoUrl && !into.logoUrl) {
        await sql.execute('UPDATE base_trademark SET logo_url = ? WHERE id = ?', [from.logoUrl, intoId]);
        changed.parents.add('brand', intoId);
      }
      await rememberBrandName(sql, fromId, from.tmName, intoId);
      await rememberId(sql, 'base_trademark', fromId, intoId);
      return deleteUnused(sql, 'base_trademark', fromId, 'brand');
    });
  }

  async mergeCategories({ level, ...merge }: CategoryMerge): Promise<Rejection | null> {
    const { fromId, intoId } = merge;
    if (fromId === intoId) return SAME;
    const missing = await this.step(async (sql) => {
      for (const field of ['fromId', 'intoId'] as const)
        if (!(await readCategory(sql, level, merge[field])))
          return noSuchCategory(field, level, merge[field]);
      return undefined;
    });
    const refusal =
      missing ??
      (level === 3 ? await this.moveGoods('category3_id', merge) : await this.moveChildren(level, merge));
    if (refusal) return refusal;
    return this.step(async (sql, changed) => {
      await mergeAttributes(sql, level, merge, changed);
      await rememberId(sql, `base_category${level}`, fromId, intoId);
      await rememberPaths(sql, level, fromId, intoId);
      return deleteUnused(sql, `base_category${level}`, fromId, 'category');
    });
  }

  /** A child that has a namesake there is merged with it. */
  private async moveChildren(level: 1 | 2, { fromId, intoId }: Merge): Promise<Rejection | null> {
    const below = (level + 1) as CategoryLevel;
    const [table, parent] = [`base_category${below}`, `category${level}_id`];
    const twins = await this.step(async (sql, changed) => {
      const children = await sql.rows<{ id: number; twinId: number | null }>(
        `SELECT c.id, t.id AS twinId FROM ${table} c
         LEFT JOIN ${table} t ON t.name = c.name AND t.${parent} = ? WHERE c.${parent} = ?`,
        [intoId, fromId],
      );
      for (const { id } of children.filter(({ twinId }) => twinId === null)) {
        await rememberPaths(sql, below, id);
        await sql.execute(`UPDATE ${table} SET ${parent} = ? WHERE id = ?`, [intoId, id]);
        changed.parents.add(`category${below}`, id);
      }
      return children.flatMap(({ id, twinId }) =>
        twinId === null ? [] : { level: below, fromId: id, intoId: twinId },
      );
    });
    for (const twin of twins) {
      const refusal = await this.mergeCategories(twin);
      if (refusal) return refusal;
    }
    return null;
  }

  private async moveGoods(column: 'tm_id' | 'category3_id', { fromId, intoId }: Merge): Promise<null> {
    for (const table of ['sku_info', 'spu_info']) {
      for (let moved = MAX_BATCH_SKUS; moved === MAX_BATCH_SKUS;) {
        moved = await this.step(async (sql, changed) => {
          const rows = await sql.rows<{ id: number }>(
            `SELECT id FROM ${table} WHERE ${column} = ? LIMIT ? FOR UPDATE`,
            [fromId, MAX_BATCH_SKUS],
          );
          const ids = rows.map(({ id }) => id);
          if (ids.length > 0)
            await sql.execute(`UPDATE ${table} SET ${column} = ? WHERE id IN (?)`, [intoId, ids]);
          if (table === 'sku_info') for (const id of ids) changed.skuIds.add(id);
          return ids.length;
        });
      }
    }
    return null;
  }

  private step<T>(work: (sql: Sql, changed: Changed) => Promise<T>): Promise<T> {
    return this.catalogue.write('bulk', async (sql, changed) => {
      await lockKeys(sql);
      return work(sql, changed);
    });
  }
}
