import { lenient, toResult, ViewBatch, type Result, type SkuId } from '@huojia/contracts';
import { ForServices } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ViewsService } from './views.service';

@Controller('api/list/inner')
export class ViewsController {
  constructor(private readonly service: ViewsService) {}

  @Get('incrHotScore/:skuId')
  @ForServices()
  @Endpoint('Counts one view', { data: z.null() })
  addView(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<null>> {
    return this.addViews({ batchId: randomUUID(), views: [{ skuId, count: 1 }] });
  }

  @Post('incrHotScores')
  @ForServices()
  @Endpoint('Counts a batch of views', { data: z.null() })
  async addViews(@LenientBody(ViewBatch) batch: ViewBatch): Promise<Result<null>> {
    await this.service.addViews(batch);
    return toResult(null);
  }
}
