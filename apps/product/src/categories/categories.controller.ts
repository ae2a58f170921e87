import { CategoryTree, CategoryView, lenient, toResult } from '@huojia/contracts';
import { ForServices, Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Header } from '@nestjs/common';
import { CategoriesRepository } from './categories.repository';
import { TreeCache } from './tree-cache';

@Controller('api/product')
export class CategoriesController {
  constructor(
    private readonly categories: CategoriesRepository,
    private readonly cache: TreeCache,
  ) {}

  @Get('getBaseCategoryList')
  @Public()
  @Header('content-type', 'application/json; charset=utf-8')
  @Endpoint('All three levels of categories', { data: CategoryTree })
  tree(): Promise<string | undefined> {
    return this.cache.getOrLoad('tree', async () => JSON.stringify(toResult(await this.categories.tree())));
  }

  @Get('inner/getCategoryView/:category3Id')
  @ForServices()
  @Endpoint('The path to a third-level category', { bare: CategoryView.nullable() })
  view(@ValidParam('category3Id', lenient.id) category3Id: number): Promise<CategoryView | null> {
    return this.categories.view(category3Id);
  }
}
