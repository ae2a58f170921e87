import { dateTime, lenient, Sale, toResult, type Result } from '@huojia/contracts';
import { Public } from '@huojia/platform/auth';
import { Endpoint, ValidParam } from '@huojia/platform/nest';
import { Controller, Get, Header, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { SaleCache } from './sale-cache';
import { noSuchSale, toSale } from './sale-response';

/** Lets browsers and CDNs cache the response. `@Header` would make error responses cacheable too. */
function toCacheableResult<T>(reply: FastifyReply, data: T): Result<T> {
  reply.header('cache-control', 'public, max-age=1');
  return toResult(data);
}

/** The public routes that a sale's page reads. */
@Controller('api/activity')
export class SalesController {
  constructor(private readonly sales: SaleCache) {}

  @Get('sales')
  @Public()
  @Endpoint('Lists the sales that have not ended and whose SKU is on the shelf', { data: Sale.array() })
  async listOpen(@Res({ passthrough: true }) reply: FastifyReply): Promise<Result<Sale[]>> {
    const sales = await this.sales.listOpen();
    return toCacheableResult(reply, sales.map(toSale));
  }

  @Get('sales/:id')
  @Public()
  @Endpoint('Returns a sale', { data: Sale })
  async get(
    @ValidParam('id', lenient.id) id: number,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Result<Sale>> {
    const sale = await this.sales.findById(id);
    return sale ? toCacheableResult(reply, toSale(sale)) : toResult<Sale>(noSuchSale(id));
  }

  @Get('time')
  @Public()
  @Header('cache-control', 'no-store')
  @Endpoint("Returns the server's time, for a countdown", { data: z.object({ now: dateTime }) })
  getTime(): Result<{ now: string }> {
    return toResult({ now: new Date().toISOString() });
  }
}
