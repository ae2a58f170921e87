import type { CategoryNames, ImportAttribute } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { compact, groupBy, memoize, uniq, uniqBy } from 'es-toolkit';
import { AttributesRepository } from '../../../catalogue/attributes/attributes.repository';
import { mustExist } from '../../../database/row';
import { RowsRepository } from '../../../database/rows.repository';
import type { SkuState } from '../planning/sku-state';

/** Lookups from the names in a file to ids. */
export interface ResolvedNames {
  brandId(name: string | null): number | null;
  /** Returns the ids from the top level down. */
  categoryIds(names: CategoryNames): [number, number, number];
}

/** An attribute value that a SKU in these categories is to have. */
interface WantedValue extends ImportAttribute {
  categoryIds: readonly number[];
}

/** Translates the names in a file into ids, and creates the brands, categories, attributes and values that are new. */
@Injectable()
export class NameResolver {
  constructor(
    private readonly rows: RowsRepository,
    private readonly attributes: AttributesRepository,
  ) {}

  async resolveBrandsAndCategories(
    sql: Sql,
    goods: readonly Pick<SkuState, 'brand' | 'category'>[],
  ): Promise<ResolvedNames> {
    const brandNames = uniq(compact(goods.map(({ brand }) => brand)));
    const brandIdOf = await this.rows.findOrCreate(
      sql,
      'base_trademark',
      brandNames.map((name) => ({ tm_name: name })),
    );

    const serialise = (names: CategoryNames): string => JSON.stringify(names);
    const paths = uniqBy(
      goods.map(({ category }) => category),
      serialise,
    );
    const firstKey = ([name]: CategoryNames): { name: string } => ({ name });
    const firstId = await this.rows.findOrCreate(sql, 'base_category1', paths.map(firstKey));
    const secondKey = (path: CategoryNames): { category1_id: number; name: string } => ({
      category1_id: firstId(firstKey(path)),
      name: path[1],
    });
    const secondId = await this.rows.findOrCreate(sql, 'base_category2', paths.map(secondKey));
    const thirdKey = (path: CategoryNames): { category2_id: number; name: string } => ({
      category2_id: secondId(secondKey(path)),
      name: path[2],
    });
    const thirdId = await this.rows.findOrCreate(sql, 'base_category3', paths.map(thirdKey));

    return {
      brandId: (name) => (name === null ? null : brandIdOf({ tm_name: name })),
      categoryIds: memoize(
        (path: CategoryNames): [number, number, number] => [
          firstId(firstKey(path)),
          secondId(secondKey(path)),
          thirdId(thirdKey(path)),
        ],
        { getCacheKey: serialise },
      ),
    };
  }

  /** Uses an attribute of the SKU's own categories if staff made one, the deepest first, and otherwise a shop-wide one. */
  async resolveValues(
    sql: Sql,
    wanted: readonly WantedValue[],
  ): Promise<(value: WantedValue) => { attr_id: number; value_id: number }> {
    const stored = await this.attributes.findByNames(sql, uniq(wanted.map(({ name }) => name)));
    // The keys have a prefix, because a merchant's attribute may be called "constructor".
    const byName = groupBy(stored, ({ attrName }) => `:${attrName}`);
    const storedIdOf = ({ name, categoryIds }: WantedValue): number | undefined =>
      byName[`:${name}`]?.find(
        ({ categoryLevel, categoryId }) =>
          categoryLevel === 0 || categoryIds[categoryLevel - 1] === categoryId,
      )?.id;

    const newNames = uniq(wanted.filter((value) => storedIdOf(value) === undefined).map(({ name }) => name));
    const newIds = new Map(
      await this.rows.insertMany(sql, 'base_attr_info', newNames, (name) => ({ attr_name: name })),
    );

    const keyOf = (value: WantedValue): { attr_id: number; value_name: string } => ({
      attr_id: storedIdOf(value) ?? mustExist(newIds.get(value.name)),
      value_name: value.value,
    });
    const valueIdOf = await this.rows.findOrCreate(sql, 'base_attr_value', wanted.map(keyOf));
    return (value) => {
      const key = keyOf(value);
      return { attr_id: key.attr_id, value_id: valueIdOf(key) };
    };
  }
}
