import { ItemPage, lenient, Rejection, toResult, type Result, type SkuId } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam, visitorOf, WithVisitorId } from '@huojia/platform/nest';
import { Controller, Get, Header, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { PageService } from './page.service';

export const JSON_CONTENT_TYPE = 'application/json; charset=utf-8';

/** A request for a page that is in memory does not get here: see fast-path.ts. */
@Controller('api/item')
export class PageController {
  constructor(private readonly pages: PageService) {}

  @Get(':skuId')
  @Public()
  @Header('content-type', JSON_CONTENT_TYPE)
  @WithVisitorId()
  @Endpoint('Returns everything that an item page shows, and counts a view', { data: ItemPage })
  async view(
    @ValidParam('skuId', lenient.id) skuId: SkuId,
    @Req() request: FastifyRequest,
  ): Promise<string | Result<never>> {
    const page = await this.pages.view(skuId, visitorOf(request));
    return page instanceof Rejection ? toResult<never>(page) : page;
  }
}
