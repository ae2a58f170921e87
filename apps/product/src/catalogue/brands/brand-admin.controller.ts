import {
  BrandFilter,
  BrandUpdate,
  lenient,
  NewBrand,
  pageOf,
  Saved,
  toResult,
  Trademark,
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
import { Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { pageNumber, pageSize } from '../page-params';
import { BrandsService, noSuchBrand } from './brands.service';

@Controller('admin/product/baseTrademark')
export class BrandAdminController {
  constructor(private readonly brands: BrandsService) {}

  @Get(':page/:limit')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A page of brands, newest first', { data: pageOf(Trademark) })
  async listPage(
    @ValidParam('page', pageNumber) page: number,
    @ValidParam('limit', pageSize) limit: number,
    @ValidQuery(BrandFilter) filter: BrandFilter,
  ): Promise<Result<Page<Trademark>>> {
    return toResult(await this.brands.listPage(filter, page, limit));
  }

  @Get('getTrademarkList')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('Every brand', { data: Trademark.array() })
  async list(): Promise<Result<Trademark[]>> {
    return toResult(await this.brands.list());
  }

  @Get('get/:id')
  @ForStaff('viewer', 'catalogue')
  @Endpoint('A brand', { data: Trademark })
  async find(@ValidParam('id', lenient.id) id: number): Promise<Result<Trademark>> {
    return toResult((await this.brands.find(id)) ?? noSuchBrand('id', id));
  }

  @Post('save')
  @TakesIdempotencyKey()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Creates a brand', { data: Saved })
  async create(@LenientBody(NewBrand) brand: NewBrand): Promise<Result<Saved>> {
    return toResult(await this.brands.create(brand));
  }

  @Put('update')
  @ForStaff('editor', 'catalogue')
  @Endpoint('Changes a brand, and so all its goods in search', { data: Saved })
  async update(@LenientBody(BrandUpdate) brand: BrandUpdate): Promise<Result<Saved>> {
    return toResult(await this.brands.update(brand));
  }

  @Delete('remove/:id')
  @LenientQuery()
  @ForStaff('editor', 'catalogue')
  @Endpoint('Deletes a brand that nothing uses', { data: z.null() })
  async delete(@ValidParam('id', lenient.id) id: number): Promise<Result<null>> {
    return toResult(await this.brands.delete(id));
  }
}
