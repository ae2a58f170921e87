import { Module } from '@nestjs/common';
import { GoodsModule } from '../goods/goods.module';
import { ExportController } from './export.controller';
import { ExportRepository } from './export.repository';
import { ExportService } from './export.service';

/** Serves the pages from which a client writes a catalogue file. */
@Module({
  imports: [GoodsModule],
  controllers: [ExportController],
  providers: [ExportRepository, ExportService],
})
export class ExportModule {}
