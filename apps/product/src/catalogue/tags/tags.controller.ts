import { TagChange, TagCount, TagOutcome, toResult, type Result } from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, ValidBody } from '@huojia/platform/nest';
import { withDeadline } from '@huojia/platform/runtime';
import { Controller, Get, Post } from '@nestjs/common';
import { LONG_REQUEST_MS } from '../../settings';
import { TagsService } from './tags.service';

@Controller('admin/product/tags')
export class TagsController {
  constructor(private readonly tags: TagsService) {}

  @Get()
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The 10,000 most used tags, with how many SKUs have each', { data: TagCount.array() })
  async list(): Promise<Result<TagCount[]>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.tags.list()));
  }

  @Post()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Adds tags to up to 100,000 SKUs, or removes tags from them. Idempotent', { data: TagOutcome })
  async change(@ValidBody(TagChange) change: TagChange): Promise<Result<TagOutcome>> {
    return toResult(await withDeadline(LONG_REQUEST_MS, () => this.tags.change(change)));
  }
}
