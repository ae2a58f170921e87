import { ORDERS_BODY_MEGABYTES } from '@huojia/contracts';
import { raiseBodyLimit } from '@huojia/platform/nest';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { ORDERS_PATH, SaleCountsController } from './sale-counts.controller';
import { SaleCountsRepository } from './sale-counts.repository';
import { SaleCountsService } from './sale-counts.service';

/** Keeps `saleCount` current with the orders that the shop's checkout reports. */
@Module({
  imports: [PublishingModule],
  controllers: [SaleCountsController],
  providers: [SaleCountsRepository, SaleCountsService],
})
export class SaleCountsModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  configure(): void {
    raiseBodyLimit(this.adapterHost, ORDERS_PATH, ORDERS_BODY_MEGABYTES);
  }
}
