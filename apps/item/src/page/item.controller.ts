import { ItemPage, lenient, type SkuId } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam, visitorOf } from '@huojia/platform/nest';
import { Controller, Get, Header, Req } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ItemService } from './item.service';

const JSON_TYPE = 'application/json; charset=utf-8';

@Controller('api/item')
export class ItemController {
  constructor(
    private readonly items: ItemService,
    { httpAdapter }: HttpAdapterHost,
  ) {
    // Before Nest, whose pipeline of promises costs more than all else that a cached page needs.
    httpAdapter
      .getInstance<FastifyInstance>()
      .addHook<{ Params: { skuId: string } }>('onRequest', (request, reply, proceed) => {
        const answer =
          request.routeOptions.url === '/api/item/:skuId' &&
          items.viewAtOnce(request.params.skuId, visitorOf(request));
        if (answer) void reply.type(JSON_TYPE).send(answer);
        else proceed();
      });
  }

  @Get(':skuId')
  @Public()
  @Header('content-type', JSON_TYPE)
  @Endpoint('All that an item page shows. Counts as a view', { data: ItemPage })
  view(@ValidParam('skuId', lenient.id) skuId: SkuId, @Req() request: FastifyRequest): Promise<string> {
    return this.items.view(skuId, visitorOf(request));
  }
}
