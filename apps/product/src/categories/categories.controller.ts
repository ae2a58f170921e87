import { CategoryTree, CategoryView, lenient, toResult, type Result } from '@huojia/model';
import { Endpoint, ValidParam } from '@huojia/service';
import { Controller, Get } from '@nestjs/common';
import { CategoriesRepository } from './categories.repository';

@Controller('api/product')
export class CategoriesController {
  constructor(private readonly categories: CategoriesRepository) {}

  @Get('getBaseCategoryList')
  @Endpoint('All three levels of categories', { data: CategoryTree })
  async tree(): Promise<Result<CategoryTree>> {
    return toResult(await this.categories.tree());
  }

  @Get('inner/getCategoryView/:category3Id')
  @Endpoint('The path to a third-level category', { bare: CategoryView.nullable() })
  view(@ValidParam('category3Id', lenient.id) category3Id: number): Promise<CategoryView | null> {
    return this.categories.view(category3Id);
  }
}
