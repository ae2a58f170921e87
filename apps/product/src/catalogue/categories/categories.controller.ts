import { CategoryTree, CategoryView, lenient, toResult } from '@huojia/contracts';
import { ForServices, Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Header } from '@nestjs/common';
import { CategoriesService } from './categories.service';
import { CategoryTreeCache } from './category-tree.cache';

/** The category routes that the storefront and the other services call. */
@Controller('api/product')
export class CategoriesController {
  constructor(
    private readonly categories: CategoriesService,
    private readonly cache: CategoryTreeCache,
  ) {}

  @Get('getBaseCategoryList')
  @Public()
  @Header('content-type', 'application/json; charset=utf-8')
  @Endpoint('All three levels of categories', { data: CategoryTree })
  getTree(): Promise<string | undefined> {
    return this.cache.getOrLoad('tree', async () =>
      JSON.stringify(toResult(await this.categories.getTree())),
    );
  }

  @Get('inner/getCategoryView/:category3Id')
  @ForServices()
  @Endpoint('The path to a third-level category', { bare: CategoryView.nullable() })
  findView(@ValidParam('category3Id', lenient.id) category3Id: number): Promise<CategoryView | null> {
    return this.categories.findView(category3Id);
  }
}
