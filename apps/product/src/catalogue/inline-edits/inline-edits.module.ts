import { Module } from '@nestjs/common';
import { PublishingModule } from '../../changes/publishing/publishing.module';
import { AllotmentsModule } from '../allotments/allotments.module';
import { HistoryModule } from '../history/history.module';
import { SkusModule } from '../skus/skus.module';
import { SpusModule } from '../spus/spus.module';
import { InlineEditsController } from './inline-edits.controller';
import { InlineEditsService } from './inline-edits.service';

/** The edits that staff make in the cells of the list of SKUs. */
@Module({
  imports: [AllotmentsModule, HistoryModule, PublishingModule, SkusModule, SpusModule],
  controllers: [InlineEditsController],
  providers: [InlineEditsService],
})
export class InlineEditsModule {}
