import {
  lenient,
  NewSpu,
  pageOf,
  Saved,
  Spu,
  SpuFilter,
  SpuPicture,
  SpuSaleAttr,
  SpuUpdate,
  toResult,
  type Page,
  type Result,
} from '@huojia/contracts';
import { ForStaff } from '@huojia/platform/auth';
import {
  Endpoint,
  LenientBody,
  LenientQuery,
  TakesIdempotencyKey,
  ValidParam,
  ValidQuery,
} from '@huojia/platform/nest';
import {
  Controller,
  Delete,
  Get,
  NotFoundException,
  Post,
  UseGuards,
  type CanActivate,
} from '@nestjs/common';
import { z } from 'zod';
import { pageNumber, pageSize } from '../page-params';
import { SaleAttributesService } from './sale-attributes.service';
import { noSuchSpu, SpusService } from './spus.service';

/**
 * `:page/:limit` matches any two segments. Other paths must get a 404, so that the gateway can forward them to the
 * shop's old gmall back end.
 */
const onlyNumberedPages: CanActivate = {
  canActivate(context) {
    const { page } = context.switchToHttp().getRequest<{ params: { page: string } }>().params;
    if (!/^-?\d+$/.test(page)) throw new NotFoundException();
    return true;
  },
};

@Controller('admin/product')
export class SpuAdminController {
  constructor(
    private readonly spus: SpusService,
    private readonly saleAttributes: SaleAttributesService,
  ) {}

  @Get(':page/:limit')
  @ForStaff('viewer', 'catalogue')
  @UseGuards(onlyNumberedPages)
  @Endpoint('A page of SPUs, newest first, with null for their lists', { data: pageOf(Spu) })
  async listPage(
    @ValidParam('page', pageNumber) page: number,
    @ValidParam('limit', pageSize) limit: number,
    @ValidQuery(SpuFilter) filter: SpuFilter,
  ): Promise<Result<Page<Spu>>> {
    return toResult(await this.spus.listPage(filter, page, limit));
  }

  @Get('getSpuById/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('An SPU with its pictures and sale attributes', { data: Spu })
  async find(@ValidParam('id', lenient.id) id: number): Promise<Result<Spu>> {
    return toResult((await this.spus.find(id)) ?? noSuchSpu('id', id));
  }

  @Get('spuImageList/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint("An SPU's pictures", { data: SpuPicture.array() })
  async listImages(@ValidParam('id', lenient.id) id: number): Promise<Result<SpuPicture[]>> {
    return toResult(await this.spus.listImages(id));
  }

  @Get('spuSaleAttrList/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint("An SPU's sale attributes", { data: SpuSaleAttr.array() })
  async listSaleAttributes(@ValidParam('id', lenient.id) id: number): Promise<Result<SpuSaleAttr[]>> {
    return toResult(await this.saleAttributes.list(id));
  }

  @Get('baseSaleAttrList')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('The names that sale attributes may have', {
    data: z.object({ id: z.int(), name: z.string() }).array(),
  })
  async listBaseSaleAttributes(): Promise<Result<{ id: number; name: string }[]>> {
    return toResult(await this.saleAttributes.listBase());
  }

  @Post('saveSpuInfo')
  @ForStaff('editor', 'catalogue')
  @TakesIdempotencyKey()
  @Endpoint('Creates an SPU', { data: Saved })
  async create(@LenientBody(NewSpu) spu: NewSpu): Promise<Result<Saved>> {
    return toResult(await this.spus.create(spu));
  }

  @Post('updateSpuInfo')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Changes an SPU. An absent or null field or list stays', { data: Saved })
  async update(@LenientBody(SpuUpdate) spu: SpuUpdate): Promise<Result<Saved>> {
    return toResult(await this.spus.update(spu));
  }

  @Delete('deleteSpu/:id')
  @LenientQuery()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Deletes an SPU that has no SKU', { data: z.null() })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.spus.delete(id));
  }
}
