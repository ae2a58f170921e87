import { lenient, Pending, SkuRevisions, toResult, type Result, type SkuId } from '@huojia/contracts';
import { ForServices, ForStaff } from '@huojia/platform/auth';
import { Endpoint, LenientBody, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { IndexUpkeep } from './index-upkeep';
import { ShelfService } from './shelf.service';

@Controller()
export class IndexingController {
  constructor(
    private readonly upkeep: IndexUpkeep,
    private readonly shelf: ShelfService,
  ) {}

  @Get('api/list/inner/createIndex')
  @ForServices()
  @Endpoint('Creates the index if it is missing', { data: z.null() })
  async createIndex(): Promise<Result<null>> {
    await this.upkeep.ensureIndex();
    return toResult(null);
  }

  @Get('api/list/inner/upperGoods/:skuId')
  @ForServices()
  @Endpoint('Puts a SKU on the shelf, and answers when search shows it', { data: z.null() })
  async upperGoods(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<null>> {
    return toResult(await this.shelf.setShelfState(skuId, true));
  }

  @Get('api/list/inner/lowerGoods/:skuId')
  @ForServices()
  @Endpoint('Takes a SKU off the shelf, and answers when search no longer shows it', { data: z.null() })
  async lowerGoods(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<null>> {
    return toResult(await this.shelf.setShelfState(skuId, false));
  }

  @Post('admin/list/pending')
  @ForStaff('viewer', ['catalogue', 'search'])
  @Endpoint('Which of these SKUs search does not yet show at the given revision', { data: Pending })
  async pending(@LenientBody(SkuRevisions) { skus }: SkuRevisions): Promise<Result<Pending>> {
    return toResult(await this.shelf.notYetShown(skus));
  }
}
