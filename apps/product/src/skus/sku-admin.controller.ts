import {
  lenient,
  NewSku,
  SavedSku,
  Sku,
  SkuFilter,
  SkuIds,
  SkuPage,
  SkuTitle,
  SkuUpdate,
  toResult,
  type Result,
  type SkuId,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import { Endpoint, LenientBody, LenientQuery, ValidParam, ValidQuery } from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { pageNumber, pageSize } from '../storage/read-page';
import { SkuListRepository } from './sku-list.repository';
import { SkuReadsRepository } from './sku-reads.repository';
import { noSuchSku, SkusService } from './skus.service';

const saved = { data: SavedSku };

@Controller('admin/product')
export class SkuAdminController {
  constructor(
    private readonly skus: SkusService,
    private readonly reads: SkuReadsRepository,
    private readonly list: SkuListRepository,
  ) {}

  @Get('list/:page/:limit')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A page of SKUs, on sale or not, newest first. Page 0 is page 1', { data: SkuPage })
  async page(
    @ValidParam('page', pageNumber) page: number,
    @ValidParam('limit', pageSize) limit: number,
    @ValidQuery(SkuFilter) filter: SkuFilter,
  ): Promise<Result<SkuPage>> {
    return toResult(await this.list.page(filter, Math.max(page, 1), limit));
  }

  @Post('skuTitles')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The titles and shelf states of those SKUs that exist', { data: SkuTitle.array() })
  async titles(@LenientBody(SkuIds) { skuIds }: SkuIds): Promise<Result<SkuTitle[]>> {
    return toResult(await this.reads.titles(skuIds));
  }

  @Get(['getSkuById/:skuId', 'getSkuInfo/:skuId'])
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A SKU, on sale or not', { data: Sku })
  async read(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<Sku>> {
    return toResult((await this.reads.byId(skuId)) ?? noSuchSku('skuId', skuId));
  }

  @Get('findBySpuId/:spuId')
  @ForStaff('viewer', 'catalogue')
  @Endpoint("An SPU's SKUs, on sale or not", { data: Sku.array() })
  async ofSpu(@ValidParam('spuId', lenient.id) spuId: number): Promise<Result<Sku[]>> {
    return toResult(await this.reads.ofSpu(spuId));
  }

  @Post('saveSkuInfo')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Creates a SKU, off sale unless isSale says otherwise', saved)
  async create(@LenientBody(NewSku) sku: NewSku): Promise<Result<SavedSku>> {
    return toResult(await this.skus.create(sku));
  }

  @Post('updateSkuInfo')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Changes a SKU. An absent or null field stays, and "" clears an optional one', saved)
  async update(@LenientBody(SkuUpdate) sku: SkuUpdate): Promise<Result<SavedSku>> {
    return toResult(await this.skus.update(sku));
  }

  @Get('onSale/:skuId')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Puts a SKU on the shelf, unless its price is 0', saved)
  async onSale(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<SavedSku>> {
    return toResult(await this.skus.setShelfState(skuId, true));
  }

  @Delete('deleteSku/:skuId')
  @LenientQuery()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Deletes a SKU', { data: z.null() })
  async remove(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<null>> {
    return toResult(await this.skus.remove(skuId));
  }

  @Get('cancelSale/:skuId')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Takes a SKU off the shelf', saved)
  async cancelSale(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<SavedSku>> {
    return toResult(await this.skus.setShelfState(skuId, false));
  }
}
