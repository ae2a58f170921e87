import {
  lenient,
  NewSku,
  PricePreview,
  PricePreviewRequest,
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
import {
  Endpoint,
  LenientBody,
  LenientQuery,
  TakesIdempotencyKey,
  ValidBody,
  ValidParam,
  ValidQuery,
} from '@huojia/platform/nest';
import { Controller, Delete, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { pageNumber, pageSize } from '../page-params';
import { SkuReadsService } from './sku-reads.service';
import { noSuchSku, SkusService } from './skus.service';

const SAVED_SKU = { data: SavedSku };

@Controller('admin/product')
export class SkuAdminController {
  constructor(
    private readonly skus: SkusService,
    private readonly reads: SkuReadsService,
  ) {}

  @Get('list/:page/:limit')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A page of SKUs, on sale or not, newest first. Page 0 is page 1', { data: SkuPage })
  async listPage(
    @ValidParam('page', pageNumber) page: number,
    @ValidParam('limit', pageSize) limit: number,
    @ValidQuery(SkuFilter) filter: SkuFilter,
  ): Promise<Result<SkuPage>> {
    return toResult(await this.reads.listPage(filter, page, limit));
  }

  @Post('skuTitles')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The titles and shelf states of those SKUs that exist', { data: SkuTitle.array() })
  async findTitles(@LenientBody(SkuIds) { skuIds }: SkuIds): Promise<Result<SkuTitle[]>> {
    return toResult(await this.reads.findTitles(skuIds));
  }

  @Post('previewPrices')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The prices that shoppers will see at a time, for those SKUs that exist', {
    data: PricePreview.array(),
  })
  async previewPrices(
    @ValidBody(PricePreviewRequest) request: PricePreviewRequest,
  ): Promise<Result<PricePreview[]>> {
    return toResult(await this.reads.previewPrices(request));
  }

  @Get(['getSkuById/:skuId', 'getSkuInfo/:skuId'])
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A SKU, on sale or not', { data: Sku })
  async find(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<Sku>> {
    return toResult((await this.reads.find(skuId)) ?? noSuchSku('skuId', skuId));
  }

  @Get('findBySpuId/:spuId')
  @ForStaff('viewer', 'catalogue')
  @Endpoint("An SPU's SKUs, on sale or not", { data: Sku.array() })
  async listBySpu(@ValidParam('spuId', lenient.id) spuId: number): Promise<Result<Sku[]>> {
    return toResult(await this.reads.listBySpu(spuId));
  }

  @Post('saveSkuInfo')
  @ForStaff('editor', 'catalogue')
  @TakesIdempotencyKey()
  @Endpoint('Creates a SKU, off sale unless isSale says otherwise', SAVED_SKU)
  async create(@LenientBody(NewSku) sku: NewSku): Promise<Result<SavedSku>> {
    return toResult(await this.skus.create(sku));
  }

  @Post('updateSkuInfo')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Changes a SKU. An absent or null field stays, and "" clears an optional one', SAVED_SKU)
  async update(@LenientBody(SkuUpdate) sku: SkuUpdate): Promise<Result<SavedSku>> {
    return toResult(await this.skus.update(sku));
  }

  @Get('onSale/:skuId')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Puts a SKU on the shelf, unless its price is 0', SAVED_SKU)
  async putOnSale(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<SavedSku>> {
    return toResult(await this.skus.setShelfState(skuId, true));
  }

  @Delete('deleteSku/:skuId')
  @LenientQuery()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Deletes a SKU', { data: z.null() })
  async delete(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<null>> {
    return toResult(await this.skus.delete(skuId));
  }

  @Get('cancelSale/:skuId')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Takes a SKU off the shelf', SAVED_SKU)
  async takeOffSale(@ValidParam('skuId', lenient.id) skuId: SkuId): Promise<Result<SavedSku>> {
    return toResult(await this.skus.setShelfState(skuId, false));
  }
}
