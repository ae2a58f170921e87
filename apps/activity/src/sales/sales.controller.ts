import { lenient, Sale, toResult, type Result } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Header, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { SaleReads } from './sale-reads';
import { noSuchSale, toSale } from './stored-sale';

function cacheable<T>(reply: FastifyReply, data: T): Result<T> {
  reply.header('cache-control', 'public, max-age=1');
  return toResult(data);
}

@Controller('api/activity')
export class SalesController {
  constructor(private readonly sales: SaleReads) {}

  @Get('sales')
  @Public()
  @Endpoint('The sales that have not ended, and whose SKU is on the shelf', { data: Sale.array() })
  async open(@Res({ passthrough: true }) reply: FastifyReply): Promise<Result<Sale[]>> {
    return cacheable(reply, await this.sales.open());
  }

  @Get('sales/:id')
  @Public()
  @Endpoint('A sale', { data: Sale })
  async read(
    @ValidParam('id', lenient.id) id: number,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<Sale>> {
    const sale = await this.sales.recent(id);
    return sale ? cacheable(reply, toSale(sale)) : toResult<Sale>(noSuchSale(id));
  }

  @Get('time')
  @Public()
  @Header('cache-control', 'no-store')
  @Endpoint("The server's clock, for a countdown", { data: z.object({ now: z.string() }) })
  time(): Result<{ now: string }> {
    return toResult({ now: new Date().toISOString() });
  }
}
