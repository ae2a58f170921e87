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
import { Endpoint, TakesIdempotencyKey, ValidBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { CategoriesService } from './categories.service';

const CATEGORY_LIST = { data: Category.array() };

@Controller('admin/product')
export class CategoryAdminController {
  constructor(private readonly categories: CategoriesService) {}

  @Get('getCategory1')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The top-level categories', CATEGORY_LIST)
  async listTopLevel(): Promise<Result<Category[]>> {
    return toResult(await this.categories.listTopLevel());
  }

  @Get('getCategory2/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The categories under a top-level one', CATEGORY_LIST)
  async listSecondLevel(@ValidParam('id', lenient.id) id: number): Promise<Result<Category[]>> {
    return toResult(await this.categories.listChildren(2, id));
  }

  @Get('getCategory3/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The categories under a second-level one', CATEGORY_LIST)
  async listThirdLevel(@ValidParam('id', lenient.id) id: number): Promise<Result<Category[]>> {
    return toResult(await this.categories.listChildren(3, id));
  }

  @Post('saveCategory')
  @TakesIdempotencyKey()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Creates a category or, given its id, renames or moves it', { data: Saved })
  async save(@ValidBody(CategoryInput) category: CategoryInput): Promise<Result<Saved>> {
    return toResult(await this.categories.save(category));
  }

  @Delete('deleteCategory/:level/:id')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Deletes an empty category', { data: z.null() })
  async delete(
    @ValidParam('level', CategoryLevel) level: CategoryLevel,
    @ValidParam('id', lenient.id) id: number,
  ): Promise<Result<null>> {
    return toResult(await this.categories.delete(level, id));
  }
}
