import { CategoryMerge, Duplicates, Merge, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { LONG_REQUEST_MS } from '../../settings';
import { ValueMergeService } from '../attributes/value-merge.service';
import { DuplicatesService } from './duplicates.service';
import { MergeService } from './merge.service';

@Controller('admin/product')
export class MergeController {
  constructor(
    private readonly duplicates: DuplicatesService,
    private readonly merger: MergeService,
    private readonly valueMerges: ValueMergeService,
  ) {}

  @Get('duplicates')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('Brands, and sibling categories, whose names are nearly the same', { data: Duplicates })
  async findDuplicates(): Promise<Result<Duplicates>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.duplicates.find()));
  }

  @Post('mergeBrands')
  @ForStaff('editor', 'catalogue')
  @Endpoint("Moves one brand's goods to another, and deletes it", { data: z.null() })
  async mergeBrands(@ValidBody(Merge) merge: Merge): Promise<Result<null>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.merger.mergeBrands(merge)));
  }

  @Post('mergeAttrValues')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Gives the SKUs that have one attribute value another of that attribute, and deletes the first', {
    data: z.null(),
  })
  async mergeValues(@ValidBody(Merge) merge: Merge): Promise<Result<null>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.valueMerges.merge(merge)));
  }

  @Post('mergeCategories')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Moves all that is in one category to another of its level, and deletes it', { data: z.null() })
  async mergeCategories(@ValidBody(CategoryMerge) merge: CategoryMerge): Promise<Result<null>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.merger.mergeCategories(merge)));
  }
}
