import { Module } from '@nestjs/common';
import { SkuKeywordsModule } from '../sku-keywords/sku-keywords.module';
import { HistoryController } from './history.controller';
import { HistoryRepository } from './history.repository';
import { HistoryService } from './history.service';

/** The history of prices, stocks and shelf states. */
@Module({
  imports: [SkuKeywordsModule],
  controllers: [HistoryController],
  providers: [HistoryRepository, HistoryService],
  exports: [HistoryRepository],
})
export class HistoryModule {}
