import { toResult, type Result } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { Endpoint } from '@huojia/platform/nest';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { EmptyCategoriesService } from './empty-categories.service';

@Controller('api/item/categories')
export class CategoryMenuController {
  constructor(private readonly emptyCategories: EmptyCategoriesService) {}

  @Get('empty')
  @Public()
  @Endpoint('Lists the ids of the third-level categories that have nothing on sale', {
    data: z.array(z.int()),
  })
  async listEmpty(): Promise<Result<number[]>> {
    return toResult(await this.emptyCategories.listIds());
  }
}
