import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { HistoryModule } from '../history/history.module';
import { AllotmentsController } from './allotments.controller';
import { AllotmentsRepository } from './allotments.repository';
import { AllotmentsService } from './allotments.service';
import { HeldUnitsService } from './held-units.service';

/** The stock that flash sales reserve. */
@Module({
  imports: [HistoryModule, PublishingModule],
  controllers: [AllotmentsController],
  providers: [AllotmentsRepository, AllotmentsService, HeldUnitsService],
  exports: [HeldUnitsService],
})
export class AllotmentsModule {}
