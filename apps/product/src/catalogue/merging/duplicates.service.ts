import type { CategoryLevel, DuplicateCandidate, Duplicates } from '@huojia/contracts';
import { Injectable } from '@nestjs/common';
import { orderBy } from 'es-toolkit';
import { idsOf, type NamedRow } from '../../database/row';
import { BrandsRepository } from '../brands/brands.repository';
import { DuplicatesRepository } from './duplicates.repository';
import { brandKeys, categoryKeys, groupBySharedKeys } from './similar-names';

/** Finds the brands and categories that staff may want to merge, because their names are nearly the same. */
@Injectable()
export class DuplicatesService {
  constructor(
    private readonly duplicates: DuplicatesRepository,
    private readonly brands: BrandsRepository,
  ) {}

  async find(): Promise<Duplicates> {
    const duplicates: Duplicates = { brands: await this.findBrands(), categories: [] };
    for (const level of [1, 2, 3] as const) duplicates.categories.push(...(await this.findCategories(level)));
    return duplicates;
  }

  private async findBrands(): Promise<Duplicates['brands']> {
    const brands = (await this.brands.findAll()).map(({ id, tmName }) => ({ id, name: tmName }));
    const groups = groupBySharedKeys(brands, ({ id, name }) => brandKeys(name, id));
    const counts = await this.duplicates.countSkusByBrand(idsOf(groups.flat()));
    return groups.map((group) => rankBySkuCount(group, counts));
  }

  /** Only siblings are compared, because a name such as 配件 (accessories) is rightly under several parents. */
  private async findCategories(level: CategoryLevel): Promise<Duplicates['categories']> {
    const groups = groupBySharedKeys(await this.duplicates.findCategories(level), ({ id, name, parentId }) =>
      categoryKeys(name, id).map((key) => key && `${parentId} ${key}`),
    );
    const counts = await this.duplicates.countSkusByCategory(level, idsOf(groups.flat()));
    return groups.map((group) => ({
      level,
      parentPath: group[0]?.parentPath ?? '',
      members: rankBySkuCount(group, counts),
    }));
  }
}

function rankBySkuCount(
  group: readonly NamedRow[],
  counts: ReadonlyMap<number, number>,
): DuplicateCandidate[] {
  const candidates = group.map(({ id, name }) => ({ id, name, skuCount: counts.get(id) ?? 0 }));
  return orderBy(candidates, ['skuCount'], ['desc']);
}
