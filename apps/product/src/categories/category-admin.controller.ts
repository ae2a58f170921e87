import {
  Category,
  CategoryInput,
  CategoryLevel,
  lenient,
  Saved,
  toResult,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { CategoriesRepository } from './categories.repository';
import { CategoriesService } from './categories.service';

const categories = { data: Category.array() };

@Controller('admin/product')
export class CategoryAdminController {
  constructor(
    private readonly reads: CategoriesRepository,
    private readonly categories: CategoriesService,
  ) {}

  @Get('getCategory1')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The top-level categories', categories)
  async first(): Promise<Result<Category[]>> {
    return toResult(await this.reads.childrenOf(0, 0));
  }

  @Get('getCategory2/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The categories under a top-level one', categories)
  async second(@ValidParam('id', lenient.id) id: number): Promise<Result<Category[]>> {
    return toResult(await this.reads.childrenOf(1, id));
  }

  @Get('getCategory3/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The categories under a second-level one', categories)
  async third(@ValidParam('id', lenient.id) id: number): Promise<Result<Category[]>> {
    return toResult(await this.reads.childrenOf(2, id));
  }

  @Post('saveCategory')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Creates a category or, given its id, renames or moves it', { data: Saved })
  async save(@ValidBody(CategoryInput) category: CategoryInput): Promise<Result<Saved>> {
    return toResult(await this.categories.save(category));
  }

  @Delete('deleteCategory/:level/:id')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Deletes an empty category', { data: z.null() })
  async remove(
    @ValidParam('level', CategoryLevel) level: CategoryLevel,
    @ValidParam('id', lenient.id) id: number,
  ): Promise<Result<null>> {
    return toResult(await this.categories.remove(level, id));
  }
}
