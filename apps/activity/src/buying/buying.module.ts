import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { BlocklistModule } from '../blocklist/blocklist.module';
import { ReconcilerModule } from '../reconciler/reconciler.module';
import { ReservationsModule } from '../reservations/reservations.module';
import { SalesModule } from '../sales/sales.module';
import { addBuyFastPath } from './buy-fast-path';
import { BuyingController } from './buying.controller';
import { BuyingService } from './buying.service';

/** The routes by which shoppers get a captcha and try to buy. */
@Module({
  imports: [BlocklistModule, ReconcilerModule, ReservationsModule, SalesModule],
  controllers: [BuyingController],
  providers: [BuyingService],
})
export class BuyingModule implements NestModule {
  constructor(
    private readonly adapterHost: HttpAdapterHost,
    private readonly buying: BuyingService,
  ) {}

  configure(): void {
    addBuyFastPath(this.adapterHost.httpAdapter.getInstance<FastifyInstance>(), this.buying);
  }
}
