import { Module } from '@nestjs/common';
import { PricesModule } from '../../catalogue/prices/prices.module';
import { GoodsModule } from '../goods/goods.module';
import { ExportController } from './export.controller';
import { ExportRepository } from './export.repository';
import { ExportService } from './export.service';

/** Serves the pages from which a client writes a catalogue file. */
@Module({
  imports: [GoodsModule, PricesModule],
  controllers: [ExportController],
  providers: [ExportRepository, ExportService],
})
export class ExportModule {}
