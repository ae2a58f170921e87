import { IdempotencyModule } from '@huojia/platform/idempotency';
import { raiseBodyLimit } from '@huojia/platform/nest';
import { Module, type NestModule } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { BULK_BODY_MEGABYTES } from '../../settings';
import { PricesModule } from '../prices/prices.module';
import { SkusModule } from '../skus/skus.module';
import { BoundariesRepository } from './boundaries.repository';
import { BoundaryWorker } from './boundary.worker';
import { PriceSchedulesController } from './price-schedules.controller';
import { PriceSchedulesRepository } from './price-schedules.repository';
import { PriceSchedulesService } from './price-schedules.service';
import { ScheduleItemValidator } from './schedule-item-validator';
import { SchedulePruningWorker } from './schedule-pruning.worker';
import { ScheduleReadsRepository } from './schedule-reads.repository';

/** Lets staff schedule prices, and publishes the SKUs of a schedule when it starts and ends. */
@Module({
  imports: [IdempotencyModule, PricesModule, PublishingModule, SkusModule],
  controllers: [PriceSchedulesController],
  providers: [
    BoundariesRepository,
    BoundaryWorker,
    PriceSchedulesRepository,
    PriceSchedulesService,
    ScheduleItemValidator,
    SchedulePruningWorker,
    ScheduleReadsRepository,
  ],
})
export class PriceSchedulesModule implements NestModule {
  constructor(private readonly adapterHost: HttpAdapterHost) {}

  configure(): void {
    raiseBodyLimit(this.adapterHost, '/admin/product/priceSchedules', BULK_BODY_MEGABYTES);
  }
}
