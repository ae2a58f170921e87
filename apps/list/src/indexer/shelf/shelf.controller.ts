import { lenient, Pending, SkuRevisions, toResult, type Result, type SkuId } from '@huojia/contracts';
import { ForServices, ForStaff } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { ShelfService } from './shelf.service';

@Controller()
export class ShelfController {
  constructor(private readonly shelf: ShelfService) {}

  @Get('api/list/inner/upperGoods/:skuId')
  @ForServices()
  @Endpoint('Puts a SKU on the shelf, and responds when search shows it', { data: z.null() })
  async upperGoods(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<null>> {
    return toResult(await this.shelf.setShelfState(skuId, true));
  }

  @Get('api/list/inner/lowerGoods/:skuId')
  @ForServices()
  @Endpoint('Takes a SKU off the shelf, and responds when search no longer shows it', { data: z.null() })
  async lowerGoods(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<null>> {
    return toResult(await this.shelf.setShelfState(skuId, false));
  }

  @Post('admin/list/pending')
  @ForStaff('viewer', ['catalogue', 'search'])
  @Endpoint('Which of these SKUs search does not yet show at the given revision', { data: Pending })
  async findPending(@LenientBody(SkuRevisions) { skus, hasMore }: SkuRevisions): Promise<Result<Pending>> {
    return toResult(await this.shelf.findPending(skus, hasMore));
  }
}
